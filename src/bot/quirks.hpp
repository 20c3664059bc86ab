#pragma once

#include "bot/observation.hpp"

#include <optional>

// What the bot knows of quirks: what each is worth, and how to use those that need using.
namespace meatslicer::bot {

/// Of one level, as a rough share of the player's strength.
double worth_of_quirk(const sim::Player& player, sim::Quirk quirk);

/// Whether some quirk would make a dash an attack just now.
bool quirk_rewards_dash(const Observation& seen, const sim::Enemy& target);
/// Whether a dash the right way might strike someone.
bool quirk_arms_dash(const Observation& seen);
/// Whether a second press would snap the player back to somewhere better.
bool should_snap_back(const Observation& seen, double danger);
/// What quirks add for walking this way, or for standing at zero, on the scale of `danger_along`. `target` may be null.
double quirk_gain(const Observation& seen, const sim::Enemy* target, Vec2 direction, Vec2 last_direction, Vec2 end);
/// The same for a dash that ends there.
double quirk_gain_of_dash(const Observation& seen, Vec2 end);
/// How near to the target's edge a quirk asks the player to keep, if any does.
std::optional<double> quirk_standoff(const Observation& seen, const sim::Enemy& target);
/// Something of a quirk's that is worth walking over.
std::optional<Vec2> quirk_errand(const Observation& seen);
/// Whether a quirk pays for turning on this one now.
bool quirk_singles_out(const Observation& seen, const sim::Enemy& enemy);
bool quirk_holds_fire(const Observation& seen);
bool quirk_rewards_swap(const Observation& seen, const sim::Enemy& target);

} // namespace meatslicer::bot
