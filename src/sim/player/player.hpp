#pragma once

#include "sim/tick.hpp"

namespace meatslicer::sim {

inline constexpr int most_hp = 100000;
inline constexpr double revival_immunity = 1.5;

void run_timers(Player& player);
void move_player(Tick& tick, Player& player, const Input& input);
void take_aim(Player& player, const Input& input);
/// The stick or keys as a vector no longer than 1.
Vec2 move_of(const Input& input);

/// The Last Cut's grace, for whatever brought the player to 1 HP.
void notice_last_hp(Player& player);

/// Heals, and turns what is spare into shield if it can. Returns how much was of use.
int restore_hp(Player& player, int amount);
void heal(Tick& tick, Player& player, int amount);
/// How much spare healing could still become shield.
int overshield_room(const Player& player);

/// After the XP multiplier.
void gain_xp(Tick& tick, Player& player, double xp);
void gain_levels(Tick& tick, Player& player, int levels);
/// Everyone who is owed a draft chooses at the same time, and play waits for the last.
void open_drafts_if_owed(Tick& tick, const Inputs& inputs);
void run_drafts(Tick& tick, const Inputs& inputs);
bool is_anyone_drafting(const World& world);

} // namespace meatslicer::sim
