#pragma once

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
    void draw_door(const ArenaFrame& frame, const sim::Room& room, const Wall& wall, double open) const;
    void draw_sign(const ArenaFrame& frame, const Wall& wall, sim::RoomType behind) const;

    const Sprites& sprites_;
    Sprite doorway_ = sprites_.get("room/doorway");
    Sprite leaf_ = sprites_.get("room/door_leaf");
    Sprite padlock_ = sprites_.get("room/padlock");
    Sprite breach_ = sprites_.get("room/breach");
    Sprite crack_ = sprites_.get("room/wall_crack");
    Sprite plain_frame_ = sprites_.get("room/door_frame_plain");
    Sprite brass_frame_ = sprites_.get("room/door_frame_brass");
    Sprite boss_frame_ = sprites_.get("room/door_frame_boss");
    core::EnumMap<sim::RoomType, Sprite> signs_;
    core::EnumMap<sim::RoomType, Sprite> emblems_;
    core::EnumMap<sim::Theme, Sprite> floors_;
    /// From 0 to 1.
    core::EnumMap<sim::Side, double> open_;
};

} // namespace meatslicer::view
