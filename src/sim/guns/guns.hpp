// The rules of a butcher who keeps every gun that he finds. Those about ammo take only such a butcher.
#pragma once

#include "meatslicer/sim/guns.hpp"
#include "meatslicer/sim/input.hpp"
#include "sim/tick.hpp"

namespace meatslicer::sim {

/// He has the guns of the floors that the run skips.
void strap_on_guns(const World& world, const Content& content, Player& player, const ButcherRow& butcher);

/// Adds it to his guns, if it is one of them, and draws it.
void give_gun(Player& player, const Content& content, WeaponRef weapon);

/// Chooses, reloads and reads the trigger, and leaves `Arms::firing` set only if the gun in hand may fire.
void handle_guns(Tick& tick, Player& player, const Input& input);

/// Takes what these rounds cost from the gun in hand, and stops it firing if that was its last.
void spend_rounds(Tick& tick, Player& player, double cost);

/// To the gun that they are tagged for, or else the one in hand, or else the neediest. Returns the rounds that fitted.
double load_boxes(Tick& tick, Player& player, double boxes, WeaponRef tag = {});

/// Up to its capacity. Returns the rounds that fitted.
double add_to_reserve(const Tick& tick, const Player& player, Gun& gun, double rounds);

/// One base reserve for each gun that he has.
void load_every_gun(Tick& tick, Player& player);

/// For a weapon or ammo, and any player.
bool suits_arms(const World& world, const Content& content, const Player& player, const Pickup& pickup);

/// Drops the gun or tagged ammo that a weapon stands for, for each who keeps guns. Returns whether that is everyone.
bool drop_in_place_of(Tick& tick, const Pickup& weapon);

/// A won fight yields a gun that is due, unless it already lies on this floor.
void issue_due_guns(Tick& tick);

} // namespace meatslicer::sim
