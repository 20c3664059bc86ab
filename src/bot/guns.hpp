// How the bot works the guns of a butcher who keeps them all.
#pragma once

#include "bot/observation.hpp"
#include "meatslicer/sim/input.hpp"

namespace meatslicer::bot {

/// Sets the gun to draw and whether to reload. `target` is null in a lull.
void work_guns(const Observation& seen, const sim::Enemy* target, sim::Input& input);

bool wants_gun_ammo(const Observation& seen, const sim::Pickup& ammo);

/// Whether the weapon in hand is down to its last, for any butcher.
bool is_out_of_ammo(const sim::Player& player);

} // namespace meatslicer::bot
