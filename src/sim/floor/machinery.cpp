#include "sim/floor/machinery.hpp"

#include "meatslicer/sim/figures.hpp"
#include "sim/combat/damage.hpp"
#include "sim/enemies/enemies.hpp"
#include "sim/enemies/threats.hpp"
#include "sim/player/player.hpp"

namespace meatslicer::sim {
namespace {

constexpr int barrel_harm = 2;
/// A grinder needs a foot in it, so that whoever walks round one is safe.
constexpr double foot_share = 0.5;
/// A fuse that has burnt down, as against one that was never lit.
constexpr double burnt_out = -1;

/// Machines keep pace with the floor's enemies.
double machine_damage(const Tick& tick, double base) {
    return base * (1 + tick.rules.scaling.health_per_floor * (tick.world.floor - 1));
}

void carry(Tick& tick, const Prop& belt) {
    const Room& room = tick.world.room();
    if (belt.area.contains(tick.player.position)) {
        tick.player.position = slide(room, tick.player.position, belt.flow * dt, tick.rules.player.radius);
    }
    for (const int index : tick.crowd.near(belt.area)) {
        Enemy& enemy = tick.world.enemies[index];
        if (belt.area.contains(enemy.position)) {
            shove(enemy, belt.flow * (1 - friction));
        }
    }
}

/// The power is cut once the room is clear, so that nobody dies fetching loot.
void grind(Tick& tick, const Prop& grinder) {
    if (tick.world.room().cleared) {
        return;
    }
    const Circle teeth{grinder.area.centre(), grinder.area.width() / 2};
    const Blow bite{machine_damage(tick, tick.rules.contract.grinder_damage) * dt, {DamageKind::machinery}};
    for (const int index : tick.crowd.within(teeth.centre, teeth.radius, foot_share)) {
        deal_damage(tick, index, bite);
    }
    if (within(tick.player.position, teeth.centre, teeth.radius + tick.rules.player.radius * foot_share)) {
        hurt_player(tick, {1, teeth.centre, {HarmKind::grinder}});
    }
}

void burn_fuse(Tick& tick, Prop& barrel) {
    if (barrel.fuse <= 0 || !runs_out(barrel.fuse)) {
        return;
    }
    barrel.fuse = burnt_out;
    const Circle area{barrel.area.centre(), tick.rules.contract.barrel_radius};
    hit_circle(tick, area, {machine_damage(tick, tick.rules.contract.barrel_damage), {DamageKind::machinery}});
    hostile_blast(tick, area.centre, area.radius, barrel_harm, {HarmKind::barrel});
}

} // namespace

void run_machinery(Tick& tick) {
    std::vector<Prop>& props = tick.world.room().props;
    for (Prop& prop : props) {
        switch (prop.kind) {
        case PropKind::belt: carry(tick, prop); break;
        case PropKind::grinder: grind(tick, prop); break;
        case PropKind::barrel: burn_fuse(tick, prop); break;
        default: break;
        }
    }
    std::erase_if(props, [](const Prop& prop) { return prop.fuse == burnt_out; });
}

void light_barrels(Tick& tick, const Circle& area) {
    for (Prop& prop : tick.world.room().props) {
        if (prop.kind == PropKind::barrel && prop.fuse == 0 && gap_to(prop, area.centre) <= area.radius) {
            prop.fuse = barrel_fuse;
            tick.emit({.kind = EventKind::barrel_lit,
                       .position = prop.area.centre(),
                       .amount = barrel_fuse,
                       .radius = tick.rules.contract.barrel_radius});
        }
    }
}

} // namespace meatslicer::sim
