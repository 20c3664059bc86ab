#pragma once

#include "meatslicer/sim/party.hpp"
#include "meatslicer/sim/queries.hpp"
#include "meatslicer/view/hud/hud.hpp"
#include "meatslicer/view/hud/places.hpp"
#include "meatslicer/view/ui/layout.hpp"
#include "meatslicer/view/world/camera.hpp"
#include "view/modes/mode_view.hpp"

namespace meatslicer::view::hud {

MEATSLICER_ENUM(Panel, vitals, arms, upper_tray, lower_tray, map, run_data, kit, timers, badges, readout, boss, news,
                guns, seat_1, seat_2, seat_3, seat_4)

/// How far each panel has faded to show what is under it, from 0 to 1.
using Fades = core::EnumMap<Panel, double>;

/// What is vital thins less, and news also ignores the HUD's opacity.
enum class Standing { gauge, vital, news };

/// With their frames and signs.
std::vector<core::Rect> doors_on_screen(const sim::World& world, double fraction);

/// Lasts while one panel is drawn.
class [[nodiscard]] Placed {
public:
    Placed(platform::Painter& painter, double opacity, double& thinned)
        : faded_(painter.fade(opacity)), thinned_(thinned) {}
    ~Placed() { thinned_ = 0; }
    Placed(const Placed&) = delete;
    Placed& operator=(const Placed&) = delete;

private:
    platform::Painter::Scope faded_;
    double& thinned_;
};

/// What every part of the HUD draws from.
struct HudFrame {
    Ui& ui;
    const sim::World& world;
    const sim::Content& content;
    const HudOptions& options;
    Fades& fades;
    /// Whose gauges and offers are shown.
    const sim::Player& player = sim::first_present(world);
    const ModeView& mode = view_of(world, content);
    std::vector<core::Rect> doors = doors_on_screen(world, options.fraction);
    /// The fade of the panel that is being drawn.
    mutable double thinned = 0;

    /// The same frame, for another player.
    HudFrame of(const sim::Player& other) const {
        return {ui, world, content, options, fades, other, mode, doors, thinned};
    }
    const Buttons& buttons() const { return options.buttons[player.index]; }

    /// On a whole pixel, so that lettering stays sharp.
    core::Vec2 on_screen(core::Vec2 in_room) const {
        const core::Vec2 at = in_room - camera_at(world, options.fraction);
        return {std::round(at.x), std::round(at.y)};
    }

    bool covers_a_door(const core::Rect& box) const;
    bool covers_a_player(const core::Rect& box) const;
    /// Keeps notices off the floor and the doors.
    void claim_the_room() const;
    bool in_a_fight() const { return !world.enemies.empty() || !world.risers.empty(); }

    /// Applies the HUD's opacity, and thins the panel while anything that matters is under `box`.
    Placed place(Panel panel, const core::Rect& box) const;
    /// The same for a panel of a mode's own HUD, which keeps its `fade`.
    Placed place(double& fade, const core::Rect& box, Standing standing = Standing::gauge) const;
    /// It thins far more than what is on it, which must still be read.
    void plate(const core::Rect& box) const;
    /// Steel behind a panel, in the looks that have it.
    void back(const core::Rect& box) const;
    bool plain() const { return options.look == HudLook::minimal || options.look == HudLook::work_order; }
    TextStyle style(Face face, platform::Color color, Align align = Align::left) const {
        return {face, color, align, plain() || thinned > 0};
    }
};

/// In the style of the frame's player's pad.
void draw_prompt(const HudFrame& frame, const std::optional<platform::Control>& control, core::Vec2 centre);
double prompt_width(const HudFrame& frame, const std::optional<platform::Control>& control);

void draw_vitals(const HudFrame& frame);
void draw_row_of_hearts(const HudFrame& frame, core::Rect row);
void draw_arms(const HudFrame& frame);
void draw_ammo(const HudFrame& frame, core::Rect row);
void draw_holstered(const HudFrame& frame, const core::Rect& box);
/// The holstered special has ammo again.
void draw_swap_hint(const HudFrame& frame);
void draw_tray(const HudFrame& frame);
/// The active, or a party's XP; the clock of a timed run; then whatever the mode adds. Takes where it ended last time,
/// and returns where it ends.
double draw_kit(const HudFrame& frame, double last_end);
void draw_stamina(const HudFrame& frame);
// Each cuts its place from the area. A timer with no time left takes none.
void draw_count(const HudFrame& frame, core::Rect& row, std::string_view icon, int count, platform::Color color);
void draw_timers(const HudFrame& frame, core::Rect& column);
void draw_timer(const HudFrame& frame, core::Rect& column, std::string_view icon, double left);
void draw_reminder(const HudFrame& frame, core::Rect& column, std::string_view icon, std::string_view figure,
                   platform::Color color);

// In a shared run.
void draw_seats(const HudFrame& frame);
void draw_party_guides(const HudFrame& frame);
/// What a party's kit leaves of its wall: for the run's figures, or else the boss's bar.
inline core::Rect beside_party_kit(double kit_end) {
    return {kit_end, places::top_left.top, places::top_left.right, places::top_left.bottom};
}

core::Rect place_of_map(const sim::World& world);
void draw_map(const HudFrame& frame);

/// Against the right of `band`. A narrow one leaves out what matters least.
void draw_run_data(const HudFrame& frame, core::Rect band);
/// The marks on this run, from the top right of `area`.
void draw_badges(const HudFrame& frame, core::Rect area = places::news);
void draw_work_order(const HudFrame& frame, const core::Rect& box);
void draw_developer_readout(const HudFrame& frame);
/// Names and values in a developer's box, up from its bottom left corner.
using Readout = std::vector<std::pair<std::string_view, std::string>>;
void draw_readout(const HudFrame& frame, core::Vec2 corner, const Readout& rows);
/// A caption over a figure.
void draw_figure(const HudFrame& frame, core::Rect cell, std::string_view caption, std::string_view figure,
                 platform::Color color);
/// The paper of a work order, on the top or the bottom wall. Returns where its lines go.
core::Rect draw_order_paper(const HudFrame& frame, const core::Rect& box);
/// Cuts its place from `lines`.
void draw_order_line(const HudFrame& frame, core::Rect& lines, std::string_view left, std::string_view right,
                     platform::Color color);

/// `lagging` is the share of its health that the boss had a moment ago. The bar steps aside for a door, but not
/// past `kit_end`.
void draw_boss_bar(const HudFrame& frame, double lagging, double kit_end);
/// A boss's health, with a pale stretch up to `lagging`.
void draw_health_bar(Ui& ui, const core::Rect& box, double share, double lagging, platform::Color color);
void draw_prices(const HudFrame& frame);
/// The pickup whose card is due, if any.
const sim::Pickup* nearest_offer(const sim::World& world, const sim::Player& player);
/// It keeps clear of every door, offer and price.
void draw_offer_card(const HudFrame& frame, const sim::Pickup& pickup);
/// For a shared run, where several may be up at once. It keeps clear of `cards`, and adds itself to them.
void draw_offer_card_in_corner(const HudFrame& frame, const sim::Pickup& pickup, std::vector<core::Rect>& cards);
/// In a shared run, shows whose build a card or a banner speaks of.
void mark_card(const HudFrame& frame, const core::Rect& box);
/// What the card would say, in a toast's place. For a fight, which a card would hide.
void draw_offer_note(const HudFrame& frame, const sim::Pickup& pickup);

} // namespace meatslicer::view::hud
