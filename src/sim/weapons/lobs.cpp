#include "sim/enemies/enemies.hpp"
#include "sim/weapons/tricks.hpp"

namespace meatslicer::sim {
namespace {

constexpr double lob_speed = 520;
constexpr Span flight_times{0.12, 0.8};
constexpr double landing_margin = 8;

/// From a jar or a hive.
template <class Nest>
void hatch_maggots(Tick& tick, const Nest& nest, Vec2 place) {
    const Player& player = tick.owner_of(nest.source);
    const WeaponRow& row = tick.content[nest.source.weapon];
    const int count = row.count + player.whole_stat(Stat::split) + player.whole_stat(Stat::fan);
    for (int hatched = 0; hatched < count; ++hatched) {
        Shot maggot = make_shot(tick, player, nest.source.weapon, random_heading(tick.random()), nest.damage);
        maggot.position = maggot.previous = place;
        maggot.sure_crit = nest.sure_crit;
        add_shot(tick, maggot);
    }
}

Trap trap_from(const Lob& lob, double life, int bites) {
    return {.source = lob.source,
            .position = lob.to,
            .radius = lob.radius,
            .damage = lob.damage,
            .life = life,
            .bites = bites,
            .sure_crit = lob.sure_crit};
}

void land(Tick& tick, const Player& player, const Lob& lob) {
    const WeaponRef weapon = lob.source.weapon;
    const Blow blow{lob.damage, lob.source, {}, true, lob.sure_crit};
    if (!weapon) {
        explode(tick, {lob.to, lob.radius}, blow);
        return;
    }
    const WeaponRow& row = tick.content[weapon];
    if (row.delivery == Delivery::bomb || lob.is_aftermath) {
        count_attack(tick);
        tick.world.log.attacks_landed += explode(tick, {lob.to, lob.radius}, blow) ? 1 : 0;
        break_up(tick, player, lob.to, lob.damage);
        scatter_cluster(tick, lob);
        return;
    }
    tick.emit_thinned(player, {.kind = EventKind::landed, .position = lob.to, .weapon = weapon});
    if (row.delivery == Delivery::jar) {
        hatch_maggots(tick, lob, lob.to);
        if (row.trick.kind == TrickKind::hive) {
            const double life = row.trick.count * row.trick.time * player.stat(Stat::range);
            tick.world.traps.push_back(trap_from(lob, life, 1));
        }
    } else {
        count_attack(tick);
        tick.world.traps.push_back(trap_from(lob, row.life * player.stat(Stat::range), row.count));
    }
}

void bite(Tick& tick, Trap& trap, int index) {
    const WeaponRow& row = tick.content[trap.source.weapon];
    Enemy& victim = tick.world.enemies[index];
    tick.world.log.attacks_landed += trap.bites == row.count ? 1 : 0;
    --trap.bites;
    trap.struck.add(index);
    tick.emit_thinned(
        {.kind = EventKind::trap_bit, .position = trap.position, .radius = trap.radius, .weapon = trap.source.weapon});
    // The root comes first, because the procs of the bite allow for it.
    if (!victim.boss) {
        victim.rooted = std::max(victim.rooted, row.root_time);
        tick.emit_thinned(event_about(EventKind::rooted, victim));
    }
    strike(tick, index, {.amount = trap.damage, .source = trap.source, .sure_crit = trap.sure_crit});
}

void spring(Tick& tick, Trap& trap) {
    const WeaponRow& row = tick.content[trap.source.weapon];
    if (row.delivery == Delivery::jar) {
        if (is_on_the_beat(trap.age, row.trick.time)) {
            hatch_maggots(tick, trap, tick.world.room().bounds.clamp(trap.position));
        }
        return;
    }
    for (const int index : tick.crowd.within(trap.position, trap.radius) - trap.struck) {
        if (trap.bites > 0 && tick.crowd.everyone().has(index)) {
            bite(tick, trap, index);
        }
    }
}

} // namespace

void throw_lob(Tick& tick, const Player& player, Lob lob) {
    lob.from = player.position;
    lob.to = settle(tick.world.room(), lob.to, landing_margin);
    const double speed = lob_speed * std::max(0.01, player.stat(Stat::shot_speed));
    lob.flight_time = std::clamp(distance(lob.from, lob.to) / speed, flight_times.low, flight_times.high);
    tick.world.lobs.push_back(lob);
}

void move_lobs(Tick& tick) {
    // A cluster adds to the list as it lands.
    for (std::size_t index = 0, count = tick.world.lobs.size(); index < count; ++index) {
        tick.world.lobs[index].age += dt;
        if (const Lob lob = tick.world.lobs[index]; lob.age >= lob.flight_time) {
            land(tick, tick.owner_of(lob.source), lob);
        }
    }
    std::erase_if(tick.world.lobs, [](const Lob& lob) { return lob.age >= lob.flight_time; });
}

void run_traps(Tick& tick) {
    for (Trap& trap : tick.world.traps) {
        trap.age += dt;
        spring(tick, trap);
        if (runs_out(trap.life) || trap.bites <= 0) {
            trap.life = 0;
            break_up(tick, tick.owner_of(trap.source), trap.position, trap.damage);
        }
    }
    run_wires(tick);
    std::erase_if(tick.world.traps, [](const Trap& trap) { return trap.life <= 0; });
}

} // namespace meatslicer::sim
