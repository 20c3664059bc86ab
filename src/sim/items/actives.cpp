#include "meatslicer/sim/party.hpp"
#include "meatslicer/sim/rolls.hpp"
#include "sim/combat/damage.hpp"
#include "sim/enemies/enemies.hpp"
#include "sim/items/procs.hpp"
#include "sim/modes/mode.hpp"
#include "sim/pickups/drops.hpp"
#include "sim/player/player.hpp"
#include "sim/weapons/weapons.hpp"

namespace meatslicer::sim {
namespace {

void nova(Tick& tick, const Player& player, const ActiveRow& row) {
    const Circle area{player.position, row.radius};
    explode(tick, area, {row.damage * tick.damage(player), player.source(DamageKind::bone_nova)});
    for (const int index : tick.crowd.within(area.centre, area.radius)) {
        Enemy& enemy = tick.world.enemies[index];
        shove(enemy, normalized(enemy.position - area.centre) * row.speed);
    }
}

void transfuse(Tick& tick, Player& player, const ActiveRow& row) {
    heal(tick, player, row.count);
    player.xp *= 1 - std::min(row.share, 1.0);
}

void ring_bell(Tick& tick, const Player& player, const ActiveRow& row) {
    for (const int index : tick.crowd.everyone()) {
        Enemy& enemy = tick.world.enemies[index];
        if (enemy.boss) {
            continue;
        }
        const double gap_to_ring = distance(enemy.position, player.position) - row.radius - enemy.radius;
        enemy.velocity = {};
        enemy.sigil = enemy.rooted = 0;
        pull_toward(tick, enemy, player.position, speed_to_slide(gap_to_ring));
        enemy.stunned = std::max(enemy.stunned, row.duration);
        tick.emit_thinned(player, event_about(EventKind::stunned, enemy));
    }
}

void cash_in_shots(Tick& tick) {
    for (const HostileShot& shot : tick.world.hostile_shots) {
        scatter_gems(tick, shot.position, 1);
    }
    tick.world.hostile_shots.clear();
}

bool reroll_pedestal(Tick& tick, Player& player, const ActiveRow& row) {
    Pickup* nearest = nullptr;
    double least = row.radius;
    for (Pickup& pickup : tick.world.room().pickups) {
        const double gap = distance(pickup.position, player.position);
        if (pickup.kind == PickupKind::item && is_open_to(pickup, player) && gap <= least) {
            nearest = &pickup;
            least = gap;
        }
    }
    if (nearest == nullptr) {
        return false;
    }
    Random random =
        Random::derive(tick.world.seed, "reroll",
                       {tick.world.floor, tick.world.room_index, nearest->item.index, tick.world.log.rooms_cleared});
    const ItemRef other = roll_item(tick.world, tick.content, player, nearest->item_source, random);
    nearest->item = other ? other : nearest->item;
    if (nearest->price > 0) {
        nearest->price = tick.mode.price_of(tick, *nearest);
    }
    return static_cast<bool>(other);
}

/// False when there was nothing to use it on.
bool try_effect(Tick& tick, Player& player, const ActiveRow& row) {
    switch (row.effect) {
    case ActiveEffect::nova: nova(tick, player, row); break;
    case ActiveEffect::bomb:
        throw_lob(tick, player,
                  {.source = player.source(DamageKind::offal_bomb),
                   .to = player.aim_point,
                   .damage = row.damage * tick.damage(player),
                   .radius = row.radius});
        break;
    case ActiveEffect::transfusion: transfuse(tick, player, row); break;
    case ActiveEffect::storm:
        player.procs.storm = player.arms.active;
        player.timers[Timer::storm] = row.duration;
        break;
    case ActiveEffect::bell: ring_bell(tick, player, row); break;
    case ActiveEffect::draught:
        player.procs.draught_bonus = row.share;
        player.timers[Timer::draught] = row.duration;
        break;
    case ActiveEffect::slow_time:
        player.procs.slow_time_pace = row.share;
        player.timers[Timer::slow_time] = row.duration;
        break;
    case ActiveEffect::panic:
        player.timers[Timer::panic] = row.duration;
        player.arms.firing = false;
        break;
    case ActiveEffect::coin: cash_in_shots(tick); break;
    case ActiveEffect::reroll: return reroll_pedestal(tick, player, row);
    }
    return true;
}

} // namespace

void use_active(Tick& tick, Player& player) {
    Arms& arms = player.arms;
    if (!arms.active) {
        return;
    }
    const ActiveRow& row = tick.content[arms.active];
    if (arms.active_charges >= row.cost && try_effect(tick, player, row)) {
        arms.active_charges = 0;
        tick.emit(
            player,
            {.kind = EventKind::active_used, .position = player.position, .radius = row.radius, .active = arms.active});
    } else {
        tick.emit(player, {.kind = EventKind::refused,
                           .position = player.position,
                           .active = arms.active,
                           .pickup = PickupKind::active});
    }
}

void charge_active(Tick& tick, Player& player, int charges) {
    Arms& arms = player.arms;
    const int cost = arms.active ? tick.content[arms.active].cost : 0;
    if (arms.active_charges < cost) {
        arms.active_charges = std::min(cost, arms.active_charges + charges);
        if (arms.active_charges == cost) {
            tick.emit(player, {.kind = EventKind::active_ready, .position = player.position, .active = arms.active});
        }
    }
}

} // namespace meatslicer::sim
