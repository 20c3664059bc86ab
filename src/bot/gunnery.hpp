#pragma once

#include "bot/observation.hpp"

namespace meatslicer::bot {

/// The enemy most worth attacking, of those that have been noticed. Null when there is none.
const sim::Enemy* pick_target(const Observation& seen);

/// How far from the target's middle the weapon in hand is best used.
double fighting_distance(const Observation& seen, const sim::Enemy& target);

bool is_in_reach(const Observation& seen, const sim::Enemy& target);

/// Whether an attack from there would get past the room's cover.
bool has_line(const Observation& seen, Vec2 from, const sim::Enemy& target);

/// Where to point for a hit, if the hand were steady.
Vec2 aim_at(const Observation& seen, const sim::Enemy& target);

bool should_fire(const Observation& seen, const sim::Enemy& target);
bool should_swap(const Observation& seen, const sim::Enemy& target);
/// `cornered` is whether every way out looks likely to hurt.
bool should_use_active(const Observation& seen, bool cornered);

} // namespace meatslicer::bot
