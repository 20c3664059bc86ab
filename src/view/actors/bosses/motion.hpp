#pragma once

#include "meatslicer/sim/events.hpp"
#include "meatslicer/sim/world.hpp"

namespace meatslicer::view::bosses {

/// What the view remembers of a boss between ticks. Shares run from 0 to 1.
struct Motion {
    /// A boss that stands still, and has made as much of its entrance as its age allows.
    static Motion at_rest(const sim::World& world, const sim::Enemy& body);

    void advance(const sim::World& world, const sim::Enemy& body);
    /// To an event that is about the boss.
    void react(const sim::Event& event);
    /// One tick of its death, after its body has left the world.
    void writhe();

    core::Vec2 at;
    double time = 0;
    /// The way to its target, eased.
    core::Vec2 gaze;
    /// Its velocity, eased, as a share of a dash's.
    core::Vec2 drift;
    /// 1 while it faces right, and -1 while it faces left.
    double side = 1;
    /// Its side, eased.
    double bearing = 1;
    /// Grows with the distance walked, by a half turn for each step.
    double gait = 0;
    double walking = 0;
    double dashing = 0;
    /// Grows faster while it winds up, dashes or rages: for blades, drills and wheels.
    double spin = 0;
    /// Rises through a tell, and falls once it is over.
    core::EnumMap<sim::BossMove, double> wind;
    /// Jumps to 1 at an attack, holds for a moment, then falls.
    core::EnumMap<sim::BossMove, double> strike;
    /// Rises while one of its beams is in the room.
    double beaming = 0;
    /// Jumps to 1 at a hit that came along `blow`. It must run out before another hit shows.
    double flinch = 0;
    core::Vec2 blow;
    /// Jumps to 1 when it enrages, changes shape or loses a plate.
    double shock = 0;
    /// It enters crouched and unlit, then rears and roars.
    double asleep = 0;
    double roar = 0;
    /// Rises while it stands winded after a pattern, and while it lets loose round after round.
    double winded = 0;
    double streaming = 0;
    sim::BossMove last_move = sim::BossMove::fan;
    /// Rises through the pause between two phases of a routine.
    double changing = 0;
    /// Pixels off the floor, in a leap.
    double height = 0;
    /// How far through its throes it is.
    double dying = 0;
};

} // namespace meatslicer::view::bosses
