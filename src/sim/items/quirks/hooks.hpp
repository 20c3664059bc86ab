#pragma once

#include "sim/combat/damage.hpp"
#include "sim/weapons/weapons.hpp"

// Where the rest of the rules call on quirks. None draws a number or changes anything for a player who knows none.
namespace meatslicer::sim {

/// Before the shots move: turns, forks, hangs and swells them.
void steer_flights(Tick& tick);
/// What follows from each player's dash and stance, and then every gadget. The crowd must be indexed, and since a quirk
/// may fire a weapon, the shots must have yet to move.
void run_quirks(Tick& tick, const Inputs& inputs);

void quirks_on_pull(Tick& tick, Player& player, const Attack& attack);
void quirks_on_weapon_hit(Tick& tick, Player& player, int index, const Blow& blow, double dealt);
void quirks_on_kill(Tick& tick, Player& player, const Enemy& victim);
void quirks_on_swap(Tick& tick, Player& player);
/// May load the weapon again.
void quirks_on_empty(Tick& tick, Player& player);
void quirks_on_currency(Tick& tick, Player& player);
void quirks_on_hurt(Tick& tick, Player& player);
/// Whether a quirk takes the hit in the player's place.
bool quirks_take_hit(Tick& tick, Player& player);

} // namespace meatslicer::sim
