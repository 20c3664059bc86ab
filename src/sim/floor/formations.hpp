#pragma once

#include "sim/tick.hpp"

// Where the enemies of a wave are put down.
namespace meatslicer::sim {

/// Anywhere that is clear of cover, doorways and players.
Vec2 find_spot(Tick& tick, double radius);

/// Lays out one written wave about a player. In a large room it keeps to about a screen.
class Ground {
public:
    explicit Ground(Tick& tick);

    /// Picks the next group's own ground, away from the others'.
    void begin_group();
    /// Where one of a member's `count` would like to stand, which may be anywhere.
    Vec2 post(const GroupMember& member, int place) const;
    /// The most similar place that is clear of cover, doorways, players and other enemies.
    Vec2 free_spot_near(Vec2 post, double radius);

private:
    Vec2 corner(int place) const;

    Tick& tick_;
    Vec2 player_;
    Rect area_;
    /// Each group's ground, the present one last.
    std::vector<Vec2> grounds_;
};

} // namespace meatslicer::sim
