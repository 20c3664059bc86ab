// The tricks that act on the one who holds the weapon.
#include "sim/weapons/tricks.hpp"

namespace meatslicer::sim {
namespace {

constexpr double kick_left_after_a_tick = 0.86;
constexpr double least_kick = 10;
/// The cosine of half the cone in which a muzzle's blast swats shots.
constexpr double swat_edge = 0.6;

void swat_shots(Tick& tick, const Attack& attack, double reach) {
    std::erase_if(tick.world.hostile_shots, [&](const HostileShot& shot) {
        const bool swatted = !shot.held && within(shot.position, attack.origin, reach) &&
                             dot(normalized(shot.position - attack.origin, {}), attack.direction) >= swat_edge;
        if (swatted) {
            tick.emit_thinned({.kind = EventKind::hostile_shot_ended, .position = shot.position});
        }
        return swatted;
    });
}

} // namespace

double spin_pace(const Player& player, const WeaponRow& row) {
    return row.trick.kind == TrickKind::spin_up ? core::lerp(row.trick.share, 1, player.arms.spin) : 1;
}

void recoil(Tick& tick, const Player& player, const Attack& attack) {
    const Trick& trick = tick.content[attack.weapon].trick;
    if (trick.kind == TrickKind::recoil) {
        // However many barrels a pull has, it kicks once. A quirk's copy is in other hands.
        if (!player.quirks.firing) {
            tick.world.players[player.index].arms.kick = player.aim * -trick.speed;
        }
        swat_shots(tick, attack, trick.radius * player.stat(Stat::range));
    }
}

void handle_weapon(Tick& tick, Player& player) {
    Arms& arms = player.arms;
    const Trick& trick = tick.content[weapon_in_hand(player, tick.content)].trick;
    const double turn = (arms.firing ? dt : -dt) / std::max(dt, trick.time);
    arms.spin = trick.kind == TrickKind::spin_up ? std::clamp(arms.spin + turn, 0.0, 1.0) : 0;
    if (arms.kick != Vec2{}) {
        player.position = slide(tick.world.room(), player.position, arms.kick * dt, tick.rules.player.radius);
        arms.kick = length(arms.kick) > least_kick ? arms.kick * kick_left_after_a_tick : Vec2{};
    }
}

} // namespace meatslicer::sim
