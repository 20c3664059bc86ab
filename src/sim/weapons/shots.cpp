#include "meatslicer/sim/zones/in_force.hpp"
#include "sim/enemies/enemies.hpp"
#include "sim/player/player.hpp"
#include "sim/weapons/overspill.hpp"
#include "sim/weapons/tricks.hpp"

namespace meatslicer::sim {
namespace {

constexpr double homing_reach = 320;
constexpr double least_homing = 1.6;
constexpr double homing_per_point = 0.7;
constexpr int most_bounces_a_tick = 4;
/// Keeps a bounced shot off the surface that it has just left.
constexpr double clearance = 0.01;

enum class Fate { flying, spent, expired };

void spill(Tick& tick, const Player& player, const Shot& shot, const WeaponPool& pool, double chance, Vec2 position) {
    if (tick.random().chance(chance)) {
        leave_pool(tick, {.source = player.source(DamageKind::acid, shot.source.weapon),
                          .position = position,
                          .radius = pool.radius * player.stat(Stat::size),
                          .rate = shot.damage * pool.damage_share,
                          .life = pool.life});
    }
}

void apply_weapon_effects(Tick& tick, Player& player, Shot& shot, const WeaponRow& row, Enemy& victim) {
    if (tick.random().chance(row.heal_chance)) {
        heal(tick, player, 1);
    }
    if (row.burn_time > 0) {
        afflict(victim.burn,
                {row.burn_time, shot.damage * row.burn_share, player.source(DamageKind::burn, shot.source.weapon)});
    }
    spill(tick, player, shot, row.pool, row.pool.hit_chance, victim.position);
    if (victim.boss) {
        return;
    }
    victim.slowed = std::max(victim.slowed, row.slow_time);
    if (row.release_share > 0 && shot.dragged == 0 && !victim.pinned) {
        shot.dragged = victim.id;
    }
}

/// A shard pushes nothing.
Blow blow_of(const Shot& shot) {
    return {shot.damage, shot.source, shot.velocity, static_cast<bool>(shot.source.weapon), shot.sure_crit};
}

/// Returns whether the shot flies on.
bool hit(Tick& tick, Shot& shot, int index) {
    strike(tick, index, blow_of(shot));
    if (!shot.source.weapon) {
        return false;
    }
    const WeaponRow& row = tick.content[shot.source.weapon];
    shot.struck.add(index);
    tick.world.log.attacks_landed += std::exchange(shot.has_hit, true) ? 0 : 1;
    apply_weapon_effects(tick, tick.owner_of(shot.source), shot, row, tick.world.enemies[index]);
    spill_over(tick, shot, row.overspill, index);
    if (trick_of_hit(tick, shot, index) || row.pierces_all) {
        return true;
    }
    int& passes = shot.pierce <= 0 && row.bounces > 0 ? shot.bounces : shot.pierce;
    return passes-- > 0;
}

struct Contact {
    double along;
    int index;
};

/// Hits whoever lies on the line, nearest first. Returns whether the shot flies on.
bool sweep_line(Tick& tick, Shot& shot, Vec2 from, Vec2 to) {
    const EnemySet candidates = tick.crowd.near(Rect::spanning(from, to).inset(-shot.radius)) - shot.struck;
    if (candidates.empty()) {
        return true;
    }
    const double span = distance(from, to);
    const Vec2 direction = normalized(to - from);
    core::FixedList<Contact, max_enemies> contacts;
    for (const int index : candidates) {
        const Vec2 offset = tick.crowd.position(index) - from;
        const double reach = core::squared(shot.radius + tick.crowd.radius(index));
        const double along = dot(offset, direction);
        if (length_squared(offset - direction * std::clamp(along, 0.0, span)) <= reach) {
            contacts.push({along - std::sqrt(std::max(0.0, reach - core::squared(cross(offset, direction)))), index});
        }
    }
    std::sort(contacts.begin(), contacts.end(), [](const Contact& a, const Contact& b) {
        return a.along < b.along || (a.along == b.along && a.index < b.index);
    });
    const int hops = shot.hops;
    for (const Contact& contact : contacts) {
        // One that has hopped has left the line.
        if (shot.hops == hops && tick.crowd.everyone().has(contact.index) && !hit(tick, shot, contact.index)) {
            return false;
        }
    }
    return true;
}

struct Leg {
    Fate fate = Fate::flying;
    /// Of the line, before it bounced.
    double share = 1;
};

/// Moves a shot along one straight line: the enemies on it first, then the wall behind them.
Leg travel(Tick& tick, Shot& shot, Vec2 from, Vec2 to) {
    const std::optional<Obstruction> stop = obstruction(tick.world, tick.content, from, to);
    shot.position = stop ? lerp(from, to, stop->share) + stop->normal * clearance : to;
    const int hops = shot.hops;
    if (!sweep_line(tick, shot, from, shot.position)) {
        return {Fate::spent};
    }
    if (shot.hops != hops) {
        return {};
    }
    // A muzzle held out to the side can lie in a wall that the shot itself is leaving.
    if (!stop || dot(shot.velocity, stop->normal) >= 0) {
        return {};
    }
    if (stop->body >= 0) {
        deal_damage(tick, Victim::body(stop->body), blow_of(shot));
    }
    const bool bounces = shot.bounces > 0;
    tick.emit_thinned({.kind = bounces ? EventKind::shot_bounced : EventKind::shot_hit_wall,
                       .position = shot.position,
                       .direction = stop->normal,
                       .weapon = shot.source.weapon});
    if (!bounces) {
        return {Fate::expired};
    }
    --shot.bounces;
    if (!mount_wall(tick, shot, stop->normal)) {
        shot.velocity = bounced(shot.velocity, stop->normal);
    }
    return {Fate::flying, stop->share};
}

void steer(Tick& tick, Shot& shot) {
    const int target = shot.homing > 0 ? tick.crowd.nearest(shot.position, homing_reach, shot.struck) : -1;
    if (target >= 0) {
        shot.velocity = turned_toward(shot.velocity, tick.crowd.position(target) - shot.position, shot.homing * dt);
    }
}

Fate fly(Tick& tick, Shot& shot) {
    if (std::exchange(shot.in_barrel, false)) {
        if (const Fate fate = travel(tick, shot, shot.previous, shot.position).fate; fate != Fate::flying) {
            return fate;
        }
    }
    shot.previous = shot.position;
    if (!guide_shot(tick, shot)) {
        steer(tick, shot);
    }
    double time = std::min(dt, shot.life);
    for (int leg = 0; leg < most_bounces_a_tick && time > 0; ++leg) {
        const Leg flown = travel(tick, shot, shot.position, shot.position + shot.velocity * time);
        if (flown.fate != Fate::flying) {
            return flown.fate;
        }
        time *= 1 - flown.share;
    }
    shot.age += dt;
    return runs_out(shot.life) ? Fate::expired : Fate::flying;
}

int index_of(const World& world, EntityId id) {
    const Enemy* enemy = id != 0 ? find_enemy(world, id) : nullptr;
    return enemy != nullptr ? static_cast<int>(enemy - world.enemies.data()) : -1;
}

void expire(Tick& tick, const Player& player, const Shot& shot) {
    const WeaponRow& row = tick.content[shot.source.weapon];
    spill(tick, player, shot, row.pool, row.pool.expiry_chance, shot.position);
    spill_over(tick, shot, row.overspill, -1);
    break_up(tick, player, shot.position, shot.damage);
    trick_of_expiry(tick, shot);
    if (const int victim = index_of(tick.world, shot.dragged); victim >= 0) {
        strike(tick, victim, {shot.damage * row.release_share, shot.source, shot.velocity});
    }
}

bool is_over(const Shot& shot) {
    return shot.life <= 0;
}

} // namespace

Shot make_shot(const Tick& tick, const Player& player, WeaponRef weapon, Vec2 direction, double damage) {
    const WeaponRow& row = tick.content[weapon];
    const double homing = player.stat(Stat::homing);
    const double own_homing = row.homing > 0 || homing <= 0 ? row.homing : least_homing;
    return {.source = player.source(DamageKind::weapon, weapon),
            .velocity = direction * (row.speed * player.stat(Stat::shot_speed)),
            .radius = row.radius * player.stat(Stat::size),
            .damage = damage,
            .life = row.life * player.stat(Stat::range),
            .homing = own_homing + homing_per_point * homing,
            .pierce = row.pierce + player.whole_stat(Stat::pierce),
            .bounces = row.bounces + player.whole_stat(Stat::bounce)};
}

void add_shot(Tick& tick, const Shot& shot) {
    // Trimming waits for the end of the tick; this only bounds how far over the limit one tick can go.
    if (std::ssize(tick.world.shots) < 2 * max_shots) {
        tick.world.shots.push_back(shot);
        count_attack(tick);
    }
}

void throw_shards(Tick& tick, const Player& player, DamageKind kind, Vec2 position, int count, double damage) {
    const Proc& proc = tick.proc(kind == DamageKind::shard ? ProcKind::shard : ProcKind::expiry_shard);
    for (; count > 0 && std::ssize(tick.world.shards) < 2 * max_shots; --count) {
        tick.world.shards.push_back({.source = player.source(kind),
                                     .position = position,
                                     .previous = position,
                                     .velocity = random_heading(tick.random()) * proc.speed,
                                     .radius = proc.radius.base,
                                     .damage = damage,
                                     .life = proc.time});
    }
}

void break_up(Tick& tick, const Player& player, Vec2 position, double damage) {
    throw_shards(tick, player, DamageKind::expiry_shard, tick.world.room().bounds.inset(clearance).clamp(position),
                 player.whole_stat(Stat::expiry_shards), damage * tick.proc(ProcKind::expiry_shard).damage.base);
}

void drag_victims(Tick& tick) {
    for (const Shot& shot : tick.world.shots) {
        carry_skewered(tick, shot);
        if (const int index = index_of(tick.world, shot.dragged); index >= 0) {
            Enemy& victim = tick.world.enemies[index];
            victim.position = settle(tick.world.room(), shot.position, victim.radius);
            victim.velocity = {};
        }
    }
}

// Hits add to the shards and never to the shots, and shards make no shards, so neither list grows while it is walked.
void move_shots(Tick& tick) {
    for (Shot& shot : tick.world.shots) {
        const Fate fate = fly(tick, shot);
        if (fate == Fate::expired) {
            expire(tick, tick.owner_of(shot.source), shot);
        }
        shot.life = fate == Fate::flying ? shot.life : 0;
    }
    std::erase_if(tick.world.shots, is_over);
}

void move_shards(Tick& tick) {
    for (Shot& shard : tick.world.shards) {
        shard.life = fly(tick, shard) == Fate::flying ? shard.life : 0;
    }
    std::erase_if(tick.world.shards, is_over);
}

void enforce_limits(World& world) {
    keep_newest(world.shots, max_shots);
    keep_newest(world.shards, max_shots - world.shots.size());
    keep_newest(world.lobs, max_lobs);
    keep_newest(world.traps, max_traps);
    keep_newest(world.pools, max_pools);
}

} // namespace meatslicer::sim
