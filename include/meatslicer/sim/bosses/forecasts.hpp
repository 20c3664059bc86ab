#pragma once

#include "meatslicer/sim/content.hpp"
#include "meatslicer/sim/world.hpp"

// What the room's boss is about to do, for the view to draw and the bot to dodge. Volleys are in queries.hpp.
namespace meatslicer::sim {

struct TrackLeg {
    Vec2 from;
    Vec2 to;
};

using RushTrack = core::FixedList<TrackLeg, most_banks + 1>;

/// What is left of a routine's rush, from wall to wall, through its tell and as it runs; or of a swing.
RushTrack told_track(const World& world);
/// The loop that will fall when the tell runs out.
std::optional<NooseCall> told_noose(const World& world, const Content& content);
/// Null for a boss that has no routine.
const RoutinePlace* routine_place(const BossFight& fight);
/// The pattern under way, else the next. Null for a boss that has no routine.
const BossPattern* routine_pattern(const Content& content, const BossFight& fight);

} // namespace meatslicer::sim
