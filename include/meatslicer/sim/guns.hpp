// Questions about a butcher who keeps every gun that he finds.
#pragma once

#include "meatslicer/sim/content.hpp"
#include "meatslicer/sim/world.hpp"

namespace meatslicer::sim {

inline bool keeps_guns(const Player& player) {
    return player.arms.bandolier.is_worn();
}

/// Whether only such a butcher can use it.
bool is_gun(const Content& content, WeaponRef weapon);

/// Its place in the bandolier, whether or not it has been found, or -1.
int slot_of(const Player& player, WeaponRef weapon);

double reserve_capacity(const World& world, const Content& content, const Player& player, const Gun& gun);

/// How full its reserve is, from 0 to 1. A gun that needs no ammo, or has not been found, counts as full.
double reserve_share(const World& world, const Content& content, const Player& player, const Gun& gun);

/// The place of the gun with the emptiest reserve.
int neediest_gun(const World& world, const Content& content, const Player& player);

/// Whether it can fire, at once or after a reload.
bool has_rounds(const Content& content, const Player& player, const Gun& gun);

/// Whether a reload would add to its magazine.
bool can_reload(const Content& content, const Gun& gun);

/// Whether any butcher has to let go of the trigger before the next attack: a beam is charged, or a press is spent.
bool must_let_go(const Player& player, const Content& content);

/// Whether an attack along the aim would meet an enemy that it can hurt, if nobody moved.
bool would_land(const World& world, const Content& content, const Player& player);

} // namespace meatslicer::sim
