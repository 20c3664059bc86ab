#pragma once

#include "meatslicer/sim/party.hpp"
#include "sim/tick.hpp"

// The rules that only a shared run has. For one player each of them changes nothing.
namespace meatslicer::sim {

/// Lets players join and leave. It comes before the rest of a step, whose `Tick` lists those who stand.
void change_party(World& world, const Content& content, const Inputs& inputs, Events& events);

/// How many times as many enemies come as for one player.
double crowd_scale(const Tick& tick);
/// Those who are not away.
core::FixedList<Player*, max_players> party_of(World& world);
/// They take turns.
const Player& player_in_turn(World& world, int turn);

/// Moves the ghosts, and keeps those who are away at rest.
void move_ghosts(Tick& tick, const Inputs& inputs);
/// Once the crowd is indexed.
void let_ghosts_wail(Tick& tick, const Inputs& inputs);
/// False when there is nobody to raise.
bool try_to_raise_ghost(Tick& tick, Player& giver);
void raise_ghost(Tick& tick, Player& ghost, int hp, Vec2 giver);
void raise_everyone(Tick& tick);

/// Whether the party goes through the door or down the stairs at `place` now. If not, it starts to wait there, unless
/// it is waiting somewhere else.
bool ask_to_depart(Tick& tick, const Player& caller, Vec2 place, double wait);
/// The player who waits there, or null.
const Player* caller_at(const World& world, Vec2 place);
/// Counts the wait down, and ends it if its caller has walked off.
void run_departure(Tick& tick);

/// In a room larger than the screen, keeps those who stand from parting by more than it shows.
void keep_together(Tick& tick);
/// After the camera has moved.
void keep_ghosts_in_view(World& world);

} // namespace meatslicer::sim
