#pragma once

#include "meatslicer/view/world/standing.hpp"
#include "view/effects/arena_frame.hpp"

namespace meatslicer::view {

/// The icon of whichever of these is set. None if none is, or if it is a mod's and has no icon.
std::optional<Sprite> prize_icon(const Sprites& sprites, const sim::Content& content, sim::ItemRef item,
                                 sim::WeaponRef weapon, sim::ActiveRef active);

/// Draws what can be picked up, what it stands on, and the hatch down.
class Loot {
public:
    explicit Loot(const Sprites& sprites);

    void draw_hatches(const ArenaFrame& frame) const;
    void draw(const ArenaFrame& frame) const;
    /// Draws again, bare, the pickups that one of these stands over.
    void draw_hidden(const ArenaFrame& frame, std::span<const Standing> things) const;

private:
    Sprite sprite_of(const sim::Pickup& pickup, const sim::Content& content) const;
    void draw_prize(const ArenaFrame& frame, const sim::Pickup& pickup) const;

    const Sprites& sprites_;
    Sprite pedestal_ = sprites_.get("room/pedestal");
    Sprite block_ = sprites_.get("room/chopping_block");
    Sprite shaft_ = sprites_.get("room/hatch_shaft");
    Sprite lid_ = sprites_.get("room/hatch_lid");
    core::EnumMap<sim::PickupKind, Sprite> plain_;
};

} // namespace meatslicer::view
