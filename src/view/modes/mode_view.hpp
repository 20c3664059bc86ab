#pragma once

#include "meatslicer/sim/queries.hpp"
#include "meatslicer/view/ui/palette.hpp"
#include "view/hud/mode_hud.hpp"
#include "view/hud/toasts.hpp"

#include <memory>
#include <string>

namespace meatslicer::view {

namespace hud {
struct HudFrame;
}

struct ArenaFrame;
class ModeScene;
struct Reaction;
struct Wall;
class ModeSounds;

/// How a pickup that has no row of its own is shown.
struct SupplyLook {
    /// About it as it lies, and as it is taken.
    platform::Color light;
    platform::Color burst;
    /// Zero for only a few sparks.
    double burst_radius = 0;
    /// With a toast that says what it does.
    bool announced = false;
};

/// What a mode calls the purse and the locks.
struct ModeTerms {
    std::string_view money = "coins";
    std::string_view money_sprite = "pickup/gem";
    std::string_view locked = "Locked";
};

/// What one mode adds to the picture. By default, nothing.
class ModeView {
public:
    /// Null keeps the usual HUD, which the next hooks add to.
    virtual std::unique_ptr<hud::ModeHud> make_hud(const sim::World&, const sim::Content&) const { return nullptr; }
    /// Over the room and under the HUD's panels, while the world is playing.
    virtual void draw_guides(const hud::HudFrame&) const {}
    // Each cuts the space that it takes from the area.
    virtual void draw_kit(const hud::HudFrame&, core::Rect& /*row*/) const {}
    virtual void draw_timers(const hud::HudFrame&, core::Rect& /*column*/) const {}
    /// For a player's plate in a shared run, where the kit has only what is everyone's.
    virtual int armor_of(const sim::World&, const sim::Player&) const { return 0; }
    /// On the map.
    virtual std::optional<platform::Color> outline_of_room(const sim::World&, int /*room*/) const { return {}; }
    /// For the work order between fights. Empty leaves it to the boss and the stairs.
    virtual std::string next_job(const sim::World&) const { return {}; }
    virtual ModeTerms terms() const { return {}; }

    /// Over the whole HUD, while the world is playing.
    virtual void draw_cards(const hud::HudFrame&) const {}
    /// What an offer's card should keep off, if it can.
    virtual std::optional<core::Rect> place_of_speech(const hud::HudFrame&) const { return {}; }
    /// A toast, in place of the usual one.
    virtual std::optional<hud::Note> news_of(const sim::World&, const sim::Content&, const sim::Event&) const {
        return {};
    }

    /// Null keeps the arena, which the next hooks add to.
    virtual std::unique_ptr<ModeScene> make_scene(const platform::Sprites&, const sim::World&,
                                                  const sim::Content&) const;
    // In the arena, for the present room or the one that is sliding away.
    virtual void react(const Reaction&, const sim::Event&) const {}
    /// Behind all that stands.
    virtual void draw_dressing(const ArenaFrame&, const sim::Room&) const {}
    /// The box that it fills, for a prop that the mode draws as something else. Only those come to `draw_prop`.
    virtual std::optional<core::Rect> picture_of_prop(const sim::World&, const sim::Room&, std::size_t) const {
        return {};
    }
    virtual void draw_prop(const ArenaFrame&, const sim::Room&, std::size_t) const {}
    /// False leaves it to the usual crack.
    virtual bool draw_hidden_door(const ArenaFrame&, const Wall&) const { return false; }
    virtual bool is_clerk_talking(const sim::World&) const { return false; }

    // For the kinds of pickup that the mode has added.
    virtual SupplyLook look_of(sim::PickupKind, sim::Key) const { return {}; }
    virtual std::string effect_of(const sim::Content&, sim::PickupKind) const { return {}; }

    /// Made anew for each run that is entered.
    virtual std::unique_ptr<ModeSounds> make_sounds() const;

protected:
    ~ModeView() = default;
};

const ModeView& view_of(const sim::ModeRow& mode);

inline const ModeView& view_of(const sim::World& world, const sim::Content& content) {
    return view_of(sim::mode_of(world, content));
}

/// Of a pickup that has no row of its own. A key comes in each colour.
std::string supply_sprite(sim::PickupKind kind, sim::Key key = sim::Key::none);

struct RoomMark {
    platform::Color color;
    std::string_view sprite;
};

/// Each kind of room on the map, whichever mode has it.
RoomMark mark_of(sim::RoomType type, bool cleared);

} // namespace meatslicer::view
