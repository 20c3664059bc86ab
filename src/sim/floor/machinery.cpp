#include "sim/floor/machinery.hpp"

#include "sim/combat/damage.hpp"
#include "sim/enemies/enemies.hpp"

namespace meatslicer::sim {
namespace {

/// A grinder needs a foot in it, so that whoever walks round one is safe.
constexpr double foot_share = 0.5;
constexpr int grinder_harm = 1;

/// Bodies feel a belt through their friction, as they move.
void carry(Tick& tick, const Prop& belt) {
    for (Player* player : tick.players) {
        if (belt.area.contains(player->position)) {
            player->position = slide(tick.world.room(), player->position, belt.flow * dt, tick.rules.player.radius);
        }
    }
    for (const int index : tick.crowd.near(belt.area)) {
        Enemy& enemy = tick.world.enemies[index];
        if (belt.area.contains(enemy.position)) {
            shove(enemy, belt.flow * (1 - friction));
        }
    }
}

void grind(Tick& tick, const Prop& grinder) {
    const Circle teeth{grinder.area.centre(), grinder.area.width() / 2};
    const Blow bite{.amount = machine_damage(tick, grinder.damage) * dt,
                    .source = {DamageKind::machinery},
                    .harm = Harm{grinder_harm, teeth.centre, {HarmKind::grinder}}};
    for (const int index : tick.crowd.within(teeth.centre, teeth.radius, foot_share)) {
        deal_damage(tick, Victim::enemy(index), bite);
    }
    hit_players(tick, {teeth.centre, teeth.radius + tick.rules.player.radius * foot_share}, bite);
}

} // namespace

double machine_damage(const Tick& tick, double base) {
    return base * (1 + tick.rules.scaling.health_per_floor * (tick.world.floor - 1));
}

void run_machinery(Tick& tick) {
    const Room& room = tick.world.room();
    for (const Prop& prop : room.props) {
        if (prop.kind == PropKind::belt) {
            carry(tick, prop);
        } else if (prop.kind == PropKind::grinder && !room.cleared) { // So that nobody dies fetching loot.
            grind(tick, prop);
        }
    }
}

} // namespace meatslicer::sim
