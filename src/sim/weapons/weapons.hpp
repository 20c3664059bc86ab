#pragma once

#include "sim/combat/damage.hpp"

namespace meatslicer::sim {

/// One member of a volley.
struct Attack {
    WeaponRef weapon;
    /// The player's centre, moved sideways for a parallel copy.
    Vec2 origin;
    /// The way the muzzle points: along the aim, or against it for a rear copy.
    Vec2 facing;
    Vec2 direction;
    double damage = 0;
    bool sure_crit = false;
    /// Which volley of the pull this is. Later ones trail a little, so that they can be seen.
    int volley = 0;
    double charge = 0;
};

/// Off a surface, unless it is already leaving it.
inline Vec2 bounced(Vec2 velocity, Vec2 normal) {
    return velocity - normal * (2 * std::min(0.0, dot(velocity, normal)));
}

void swap_weapon(Tick& tick, Player& player);
void pull_trigger(Tick& tick, Player& player);
/// Up to the capacity of the special, or of the gun in hand. Returns what did not fit.
double load_ammo(Tick& tick, Player& player, double ammo);

/// The attack, and every copy that the player's stats add to it.
void fire_volley(Tick& tick, const Player& player, const Attack& aimed);
void deliver(Tick& tick, const Player& player, const Attack& attack);
/// Accuracy counts only attacks made while there is something to hit.
void count_attack(Tick& tick);

/// A shot or maggot of this weapon, with the player's stats applied, that has yet to be placed.
Shot make_shot(const Tick& tick, const Player& player, WeaponRef weapon, Vec2 direction, double damage);
void add_shot(Tick& tick, const Shot& shot);
void throw_shards(Tick& tick, const Player& player, DamageKind kind, Vec2 position, int count, double damage);
/// Sawbone Coil: an attack has spent itself here.
void break_up(Tick& tick, const Player& player, Vec2 position, double damage);
/// Before the crowd is indexed: each Gut Hook brings its victim along.
void drag_victims(Tick& tick);
void move_shots(Tick& tick);
void move_shards(Tick& tick);

/// From the player, and kept inside the room.
void throw_lob(Tick& tick, const Player& player, Lob lob);
void move_lobs(Tick& tick);
void run_traps(Tick& tick);

void leave_pool(Tick& tick, const Pool& pool);
void run_pools(Tick& tick);

/// Brings every list of the player's back within its limit.
void enforce_limits(World& world);

} // namespace meatslicer::sim
