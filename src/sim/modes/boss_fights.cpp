#include "sim/modes/boss_fights.hpp"

#include "meatslicer/sim/queries.hpp"
#include "sim/pickups/drops.hpp"

#include <algorithm>
#include <cmath>

namespace meatslicer::sim {
namespace {

constexpr double box_from_centre = 140;

} // namespace

/// Under this share, steady damage that would have killed in T seconds kills in the geometric mean of T and the pace.
double boss_softening(const Tick& tick, const Enemy& boss) {
    const double seconds_paid_for = mode_of(tick.world, tick.content).boss_pace * (1 - boss.hp / boss.max_hp);
    const double seconds_fought = std::max(dt, boss.age);
    return seconds_paid_for > seconds_fought ? seconds_fought / seconds_paid_for : 1;
}

void resupply_boss_fight(Tick& tick) {
    const World& world = tick.world;
    const double interval = mode_of(world, tick.content).boss_resupply;
    const Enemy* boss = interval > 0 ? boss_body(world) : nullptr;
    const Arms& arms = tick.player.arms;
    if (boss == nullptr || !arms.special || arms.endless_ammo || arms.ammo >= tick.content[arms.special].refill) {
        return;
    }
    const bool is_due = std::floor(boss->age / interval) > std::floor(std::max(0.0, boss->age - dt) / interval);
    if (is_due && std::ranges::count(world.room().pickups, PickupKind::ammo, &Pickup::kind) == 0) {
        set_out(tick, {.kind = PickupKind::ammo},
                normalized(world.room().bounds.centre() - boss->position) * box_from_centre);
    }
}

} // namespace meatslicer::sim
