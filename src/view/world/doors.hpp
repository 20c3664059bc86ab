#pragma once

#include "door_art.hpp"
#include "room_styles.hpp"
#include "view/effects/arena_frame.hpp"
#include "view/effects/effects.hpp"
#include "walls.hpp"

namespace meatslicer::view {

/// The present room's doors: they slam when a fight begins, and say what lies behind them.
class Doors {
public:
    explicit Doors(const Sprites& sprites);

    /// Puts each door where the room wants it, with no motion.
    void settle(const sim::World& world);
    /// Opens every door with no lock, as they are when the player walks in.
    void walk_in(const sim::Room& room);
    void update(const sim::World& world, Effects& effects);
    /// For the present room, or the one that is sliding away.
    void draw(const ArenaFrame& frame, const sim::Room& room) const;

private:
    const DoorArt& art_for(sim::Theme theme) const { return style_of(theme).is_alive ? flesh_ : steel_; }
    void draw_door(const ArenaFrame& frame, const sim::Room& room, const Wall& wall, double open) const;
    void draw_passage(Painter& painter, const Wall& wall, sim::Theme theme) const;
    void draw_frame(Painter& painter, const Wall& wall, sim::Theme theme, sim::RoomType behind) const;
    void draw_breach(Painter& painter, const Wall& wall) const;
    void draw_crack(const ArenaFrame& frame, const Wall& wall) const;
    void draw_sign(const ArenaFrame& frame, const Wall& wall, sim::RoomType behind) const;

    const Sprites& sprites_;
    Sprite padlock_ = sprites_.get("room/padlock");
    Sprite side_padlock_ = sprites_.get("room/side_padlock");
    Sprite breach_ = sprites_.get("room/north_breach");
    Sprite rubble_ = sprites_.get("room/rubble_heap");
    Sprite crack_ = sprites_.get("room/wall_crack");
    DoorArt steel_{sprites_, "steel"};
    DoorArt flesh_{sprites_, "flesh"};
    core::EnumMap<sim::RoomType, Sprite> signs_;
    core::EnumMap<sim::RoomType, Sprite> emblems_;
    core::EnumMap<sim::Theme, Sprite> floors_;
    /// From 0 to 1.
    core::EnumMap<sim::Side, double> open_;
};

} // namespace meatslicer::view
