#pragma once

#include "sim/weapons/weapons.hpp"

// Where each kind of `Trick` joins in. All of these do nothing for a weapon that lacks the trick.
namespace meatslicer::sim {

/// Whether something of this age has just passed another multiple of `period`.
inline bool is_on_the_beat(double age, double period) {
    constexpr double rounding = 1e-6;
    const double beat = std::max(period, dt);
    return std::floor((age + rounding) / beat) > std::floor((age + rounding - dt) / beat);
}

/// A trick's blast grows with attack size as any other does.
inline double blast_radius(const Player& player, const Trick& trick) {
    return trick.radius * std::sqrt(player.stat(Stat::size));
}

// In the hands.
/// Multiplies the rate of fire.
double spin_pace(const Player& player, const WeaponRow& row);
void recoil(Tick& tick, const Player& player, const Attack& attack);
/// Spins a weapon up or down, and carries out its recoil.
void handle_weapon(Tick& tick, Player& player);

// Of shots.
/// Returns whether it has taken the place of homing.
bool guide_shot(Tick& tick, Shot& shot);
/// After a hit. Returns whether the shot flies on without spending any pierce.
bool trick_of_hit(Tick& tick, Shot& shot, int index);
/// In place of a plain bounce off a surface. Returns whether it has set the shot's way.
bool mount_wall(Tick& tick, Shot& shot, Vec2 normal);
void trick_of_expiry(Tick& tick, const Shot& shot);
void carry_skewered(Tick& tick, const Shot& shot);

// Of blows.
void throw_wave(Tick& tick, const Player& player, const Attack& attack);
void suck_in(Tick& tick, const Player& player, const Attack& attack, Vec2 centre);
void start_quake(Tick& tick, const Player& player, const Attack& attack, const Circle& struck);
/// How far the trick takes an attack that would otherwise reach this far.
double reach_with_trick(const Player& player, const WeaponRow& row, double plain);

// Of what is lobbed.
void scatter_cluster(Tick& tick, const Lob& bomb);
void run_wires(Tick& tick);

} // namespace meatslicer::sim
