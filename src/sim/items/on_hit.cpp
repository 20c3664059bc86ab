#include "sim/combat/damage.hpp"
#include "sim/enemies/enemies.hpp"
#include "sim/items/procs.hpp"
#include "sim/weapons/weapons.hpp"

namespace meatslicer::sim {
namespace {

constexpr Ramp mortar_period{7, -1, 2};

struct Hit {
    int index;
    Enemy& victim;
    /// What it dealt, scaled by `strength`.
    double damage;
    double strength;
};

bool roll_proc(Tick& tick, const Hit& hit, double chance) {
    return tick.random().chance(chance * hit.strength);
}

/// Only a status that is new is worth an event.
void announce(Tick& tick, EventKind kind, const Enemy& victim, double time_left) {
    if (time_left <= 0) {
        tick.emit_thinned(event_about(kind, victim));
    }
}

/// A root would hide a chill or a stun, so they outlast it.
void hinder(double& status, const Enemy& victim, double time) {
    status = std::max(status, victim.rooted + time);
}

void bleed(Tick& tick, const Player& player, const Hit& hit) {
    if (player.stat(Stat::bleed) > 0) {
        const Proc& proc = tick.proc(ProcKind::bleed);
        afflict(hit.victim.bleed,
                {proc.time, hit.damage * proc.damage.at(player.stat(Stat::bleed)), player.source(DamageKind::bleed)});
    }
}

void ignite(Tick& tick, const Player& player, const Hit& hit) {
    if (roll_proc(tick, hit, player.stat(Stat::ignite_chance))) {
        const Proc& proc = tick.proc(ProcKind::ignite);
        announce(tick, EventKind::ignited, hit.victim, hit.victim.burn.time);
        afflict(hit.victim.burn,
                {proc.time, proc.damage.base * tick.damage(player) * hit.strength, player.source(DamageKind::burn)});
    }
}

void chill(Tick& tick, const Player& player, const Hit& hit) {
    if (!hit.victim.boss && roll_proc(tick, hit, player.stat(Stat::chill_chance))) {
        announce(tick, EventKind::chilled, hit.victim, hit.victim.slowed);
        hinder(hit.victim.slowed, hit.victim, tick.proc(ProcKind::chill).time);
    }
}

void spill_acid(Tick& tick, const Player& player, const Hit& hit) {
    if (roll_proc(tick, hit, player.stat(Stat::acid_chance))) {
        const Proc& proc = tick.proc(ProcKind::acid);
        leave_pool(tick, {.source = player.source(DamageKind::acid),
                          .position = hit.victim.position,
                          .radius = proc.radius.base * player.stat(Stat::size),
                          .rate = proc.damage.base * tick.damage(player) * hit.strength,
                          .life = proc.time});
    }
}

void reel_in(Tick& tick, const Player& player, const Hit& hit) {
    Enemy& victim = hit.victim;
    if (victim.boss || !roll_proc(tick, hit, player.stat(Stat::pull_chance))) {
        return;
    }
    const double speed = tick.proc(ProcKind::pull).speed;
    pull_toward(tick, victim, player.position, speed);
    if (victim.rooted > 0 && !victim.pinned) {
        // A root stops all velocity, so it is hauled at once as far as it would have slid.
        const Vec2 haul = normalized(player.position - victim.position) * (speed * dt / (1 - friction));
        victim.position = slide(tick.world.room(), victim.position, haul, victim.radius);
    }
}

void stun(Tick& tick, const Player& player, const Hit& hit) {
    const double from_rating = stun_chance_of(player.stat(Stat::stun_rating));
    const double chance =
        std::min(tick.content.stats[Stat::stun_chance].cap, player.stat(Stat::stun_chance) + from_rating);
    if (!hit.victim.boss && !tick.guards.has(hit.index) && roll_proc(tick, hit, chance)) {
        announce(tick, EventKind::stunned, hit.victim, hit.victim.stunned);
        hinder(hit.victim.stunned, hit.victim, tick.proc(ProcKind::stun).time);
    }
}

void trace_chain(Tick& tick, const Player& player, int first, int hops) {
    EnemySet struck;
    for (int hop = 0, from = first; hop < hops && from >= 0; ++hop) {
        struck.add(from);
        from = tick.crowd.nearest(tick.crowd.position(from), tick.proc(ProcKind::chain).radius.base, struck);
        tick.neighbours(player).chain[first][hop] = static_cast<std::int8_t>(from);
    }
    tick.neighbours(player).chain_known.add(first);
}

void chain(Tick& tick, const Player& player, const Hit& hit) {
    const int hops = std::min(most_chain_hops, player.whole_stat(Stat::chain));
    if (hops <= 0) {
        return;
    }
    if (!tick.neighbours(player).chain_known.has(hit.index)) {
        trace_chain(tick, player, hit.index, hops);
    }
    const auto& path = tick.neighbours(player).chain[hit.index];
    Blow blow{hit.damage * tick.proc(ProcKind::chain).damage.base, player.source(DamageKind::chain)};
    Vec2 from = hit.victim.position;
    for (int hop = 0; hop < hops && path[hop] >= 0; ++hop) {
        const Vec2 to = tick.crowd.position(path[hop]);
        if (tick.events.claim_slot(EventKind::arc)) {
            tick.emit({.kind = EventKind::arc, .position = from, .target = to, .player = player.index});
        }
        blow.direction = to - from;
        deal_damage(tick, Victim::enemy(path[hop]), blow);
        from = to;
    }
}

void mortar(Tick& tick, Player& player, const Hit& hit) {
    const double level = player.stat(Stat::mortar);
    double& hits = player.procs.mortar_hits;
    if (level <= 0) {
        return;
    }
    hits += hit.strength;
    if (hits < mortar_period.at(level)) {
        return;
    }
    hits = 0;
    const Proc& proc = tick.proc(ProcKind::mortar);
    const double radius = proc.radius.at(level);
    if (tick.events.claim_slot(EventKind::blast)) {
        tick.emit(player, {.kind = EventKind::blast,
                           .position = hit.victim.position,
                           .radius = radius,
                           .damage_kind = DamageKind::mortar});
    }
    EnemySet& others = tick.neighbours(player).mortar[hit.index];
    if (!tick.neighbours(player).mortar_known.has(hit.index)) {
        others = tick.crowd.within(hit.victim.position, radius, 0) - EnemySet::only(hit.index);
        tick.neighbours(player).mortar_known.add(hit.index);
    }
    Blow blow{hit.damage * proc.damage.base, player.source(DamageKind::mortar)};
    for (const int other : others) {
        blow.direction = tick.crowd.position(other) - hit.victim.position;
        deal_damage(tick, Victim::enemy(other), blow);
    }
}

} // namespace

void on_hit(Tick& tick, Player& player, int index, double dealt, double strength) {
    const Hit hit{index, tick.world.enemies[index], dealt * strength, strength};
    bleed(tick, player, hit);
    ignite(tick, player, hit);
    chill(tick, player, hit);
    spill_acid(tick, player, hit);
    reel_in(tick, player, hit);
    stun(tick, player, hit);
    chain(tick, player, hit);
    mortar(tick, player, hit);
}

} // namespace meatslicer::sim
