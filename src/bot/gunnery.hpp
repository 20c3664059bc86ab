#pragma once

#include "bot/glance.hpp"

namespace meatslicer::bot {

/// The enemy most worth attacking, of those that have been noticed. Null when there is none.
const sim::Enemy* pick_target(const Glance& glance);

/// How far from the target's middle the weapon in hand is best used.
double fighting_distance(const Glance& glance, const sim::Enemy& target);

bool is_in_reach(const Glance& glance, const sim::Enemy& target);

/// Whether an attack from there would get past the room's cover.
bool has_line(const Glance& glance, Vec2 from, const sim::Enemy& target);

/// Where to point for a hit, if the hand were steady.
Vec2 aim_at(const Glance& glance, const sim::Enemy& target);

bool should_fire(const Glance& glance, const sim::Enemy& target);
bool should_swap(const Glance& glance, const sim::Enemy& target);
/// `cornered` is whether every way out looks likely to hurt.
bool should_use_active(const Glance& glance, bool cornered);

} // namespace meatslicer::bot
