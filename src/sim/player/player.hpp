#pragma once

#include "sim/tick.hpp"

namespace meatslicer::sim {

inline constexpr int most_hp = 100000;

void run_timers(Tick& tick);
void move_player(Tick& tick, const Input& input);
/// The stick or keys as a vector no longer than 1.
Vec2 move_of(const Input& input);

struct Harm {
    int amount = 1;
    Vec2 from;
    Attacker attacker;
    /// The enemy that did it by contact.
    int toucher = -1;
};

/// False when immunity or god mode made it nothing at all.
bool hurt_player(Tick& tick, const Harm& harm);
/// The Last Cut's grace, for whatever brought the player to 1 HP.
void notice_last_hp(Tick& tick);

/// Heals, and turns what is spare into shield if it can. Returns how much was of use.
int restore_hp(Player& player, int amount);
void heal(Tick& tick, int amount);
/// How much spare healing could still become shield.
int overshield_room(const Player& player);

/// After the XP multiplier.
void gain_xp(Tick& tick, double xp);
void gain_level(Tick& tick);
void open_draft_if_owed(Tick& tick, const Input& input);
void run_draft(Tick& tick, const Input& input);

} // namespace meatslicer::sim
