#include "sim/combat/damage.hpp"

#include "meatslicer/sim/fire.hpp"
#include "sim/bodies/bodies.hpp"
#include "sim/bosses/boss_fights.hpp"
#include "sim/enemies/enemies.hpp"
#include "sim/floor/rooms.hpp"
#include "sim/items/procs.hpp"
#include "sim/items/quirks/hooks.hpp"
#include "sim/weapons/weapons.hpp"
#include "sim/zones/freezing.hpp"
#include "sim/zones/hooks.hpp"

namespace meatslicer::sim {
namespace {

constexpr double knockback_speed = 90;
constexpr double nearly_dead = 0.3;
constexpr double most_damage = 1e100;

/// Each grade has all that the ones before it have.
enum class Grade { plain, amplified, critical, with_procs };

constexpr Grade grade_of(DamageKind kind) {
    switch (kind) {
    case DamageKind::weapon:
    case DamageKind::bone_nova:
    case DamageKind::offal_bomb:
    case DamageKind::cleaver_storm:
    case DamageKind::orbital:
    case DamageKind::shard:
    case DamageKind::expiry_shard: return Grade::with_procs;
    case DamageKind::thorns:
    case DamageKind::retaliation:
    case DamageKind::thresher:
    case DamageKind::quirk:
    case DamageKind::kill_blast: return Grade::critical;
    case DamageKind::chain:
    case DamageKind::mortar:
    case DamageKind::kill_burst: return Grade::amplified;
    default: return Grade::plain;
    }
}

Tally& tally_for(RunLog& log, const Source& source) {
    if (source.quirk) {
        return log.by_quirk[*source.quirk];
    }
    if (!source.weapon) {
        return log.by_kind[source.kind];
    }
    for (WeaponTally& entry : log.by_weapon) {
        if (entry.weapon == source.weapon) {
            return entry.tally;
        }
    }
    return log.by_weapon.emplace_back(WeaponTally{source.weapon}).tally;
}

double amplification(const Player& player, const Enemy& enemy) {
    const double execute = enemy.hp < enemy.max_hp * nearly_dead ? player.stat(Stat::execute_bonus) : 0;
    const double burning = enemy.burn.time > 0 ? player.stat(Stat::burning_bonus) : 0;
    return (1 + execute) * (1 + burning);
}

double share_past_guard(const Tick& tick, const Enemy& enemy, Vec2 direction) {
    const EnemyRow& row = tick.content[enemy.type];
    return dot(normalized(-direction, -enemy.facing), enemy.facing) >= core::cos(row.angle) ? row.share : 1;
}

void report_hit(Tick& tick, const Enemy& enemy, const Blow& blow, double amount, double share, bool critical) {
    const EventKind kind = share < 1 ? EventKind::guarded : EventKind::hit;
    if (tick.events.claim_slot(kind)) {
        Event event = event_about(kind, enemy);
        event.direction = normalized(blow.direction);
        event.amount = amount;
        event.critical = critical;
        event.damage_kind = blow.source.kind;
        event.weapon = blow.source.weapon;
        event.player = blow.source.owner;
        tick.emit(event);
    }
}

/// Fire that it stands in comes on every tick, and is shown on only a few.
void shrug(Tick& tick, const Enemy& enemy, const Source& source) {
    constexpr int ticks_between = 20;
    if (source.kind != DamageKind::dash_fire || tick.world.play_ticks % ticks_between == 0) {
        tick.emit_thinned(event_about(EventKind::shrugged, enemy));
    }
}

void leave_crowd(Tick& tick, int index) {
    tick.world.enemies[index].hp = 0;
    tick.crowd.remove(index);
    for (PlayerScratch& scratch : tick.scratch) {
        if (scratch.neighbours) {
            scratch.neighbours->chain_known = {};
        }
    }
}

void report_blast(Tick& tick, const Circle& area, const Blow& blow) {
    Event event{.kind = EventKind::blast, .position = area.centre, .radius = area.radius, .player = blow.source.owner};
    if (!blow.harm) {
        event.weapon = blow.source.weapon;
        event.damage_kind = blow.source.kind;
        tick.emit_thinned(event);
        return;
    }
    event.kind = EventKind::hostile_blast;
    event.enemy = blow.harm->attacker.enemy;
    event.boss = blow.harm->attacker.boss;
    event.harm = blow.harm->attacker.how;
    tick.emit(event);
}

} // namespace

Blow hostile_blow(const Tick& tick, const Harm& harm) {
    return {.amount = std::max(1, harm.amount) * tick.rules.bodies.damage_per_harm, .harm = harm};
}

double wound_enemy(Tick& tick, int index, const Blow& blow) {
    Enemy& enemy = tick.world.enemies[index];
    if (enemy.hp <= 0 || enemy.stance == Stance::gone) {
        return 0;
    }
    const int owner = blow.source.owner;
    const Grade grade = owner != nobody ? grade_of(blow.source.kind) : Grade::plain;
    // What no player did falls to the one whom the enemy was after.
    const Player& player = tick.world.players[owner != nobody ? owner : std::max(0, enemy.target)];
    if (enemy.target == nobody) {
        enemy.target = owner;
    }
    if (shrugs_off(tick.content, enemy, blow.source)) {
        shrug(tick, enemy, blow.source);
        return 0;
    }
    double share = enemy.exposure * (tick.guards.has(index) ? share_past_guard(tick, enemy, blow.direction) : 1);
    if (tick.defended.has(index)) {
        share *= share_past_defences(tick, enemy, blow);
    }
    double amount = std::min(blow.amount, most_damage) * share;
    if (grade >= Grade::amplified) {
        amount *= amplification(player, enemy);
    }
    const bool critical =
        grade >= Grade::critical && (tick.random().chance(player.stat(Stat::crit_chance)) || blow.sure_crit);
    if (critical) {
        amount *= player.stat(Stat::crit_damage);
        tick.critically_hit.add(index);
    }
    amount = damage_by_rule(tick, enemy, blow, amount);
    if (enemy.boss) {
        amount = damage_to_boss(tick, enemy, amount);
    } else if (enemy.frozen.is_solid()) {
        amount = strike_frozen(tick, enemy, blow, amount);
    }
    if (grade >= Grade::critical) {
        report_hit(tick, enemy, blow, amount, share, critical);
        if (blow.knocks_back) {
            shove(enemy, normalized(blow.direction) * (knockback_speed * player.stat(Stat::knockback)));
        }
    }

    Tally& tally = tally_for(tick.world.log, blow.source);
    tally.damage += std::min(amount, enemy.hp);
    if (tick.world.is_shared() && owner != nobody) {
        tick.world.players[owner].contribution.damage += std::min(amount, enemy.hp);
    }
    tick.damage_shown[index] += amount;
    enemy.hp -= amount;
    if (enemy.hp <= 0) {
        ++tally.kills;
        leave_crowd(tick, index);
        tick.deaths.push({index, blow.source.kind, blow.direction, player.index});
    }
    return amount;
}

void strike(Tick& tick, int index, const Blow& blow) {
    const double strength = blow.source.kind == DamageKind::orbital ? 0.5 : 1;
    const double dealt = deal_damage(tick, Victim::enemy(index), blow);
    if (dealt <= 0) {
        return;
    }
    Player& player = tick.owner_of(blow.source);
    on_hit(tick, player, index, dealt, strength);
    if (blow.source.kind == DamageKind::weapon) {
        quirks_on_weapon_hit(tick, player, index, blow, dealt);
    }

    const bool is_shard = blow.source.kind == DamageKind::shard || blow.source.kind == DamageKind::expiry_shard;
    int shards = is_shard ? 0 : player.whole_stat(Stat::shards);
    if (shards == 0) {
        return;
    }
    const Enemy& victim = tick.world.enemies[index];
    tick.emit_thinned({.kind = EventKind::shards_burst, .position = victim.position, .amount = 1.0 * shards});
    const double shard_damage = dealt * strength * tick.proc(ProcKind::shard).damage.base;
    // A shard starts inside its victim, so it strikes at once; only those left after the kill ever fly.
    for (; shards > 0 && victim.hp > 0; --shards) {
        const Vec2 direction = tick.guards.has(index) ? random_heading(tick.random()) : blow.direction;
        const Blow shard{shard_damage, player.source(DamageKind::shard), direction};
        on_hit(tick, player, index, deal_damage(tick, Victim::enemy(index), shard), 1);
    }
    throw_shards(tick, player, DamageKind::shard, victim.position, shards, shard_damage);
}

bool hit_enemies(Tick& tick, const Circle& area, Blow blow) {
    const EnemySet spared = blow.spared >= 0 ? EnemySet::only(blow.spared) : EnemySet{};
    const EnemySet victims = tick.crowd.within(area.centre, area.radius) - spared;
    const bool has_direction = blow.direction != Vec2{};
    const Grade grade = grade_of(blow.source.kind);
    for (const int index : victims) {
        if (!has_direction && grade != Grade::plain) {
            blow.direction = tick.crowd.position(index) - area.centre;
        }
        if (grade == Grade::with_procs) {
            strike(tick, index, blow);
        } else {
            deal_damage(tick, Victim::enemy(index), blow);
        }
    }
    return !victims.empty();
}

void hit_bodies(Tick& tick, const Circle& area, Blow blow) {
    const Bodies& bodies = tick.world.room().bodies;
    const bool has_direction = blow.direction != Vec2{};
    for_each_body_in(bodies, area, [&](int index) {
        blow.direction = has_direction ? blow.direction : bodies.list[index].position - area.centre;
        deal_damage(tick, Victim::body(index), blow);
    });
}

void hit_players(Tick& tick, const Circle& area, const Blow& blow) {
    for (const Player* player : tick.players) {
        if (within(player->position, area.centre, area.radius)) {
            deal_damage(tick, Victim::player(player->index), blow);
        }
    }
}

bool explode(Tick& tick, const Circle& area, const Blow& blow) {
    report_blast(tick, area, blow);
    make_noise(tick, area.centre, blow.source.owner);
    reveal_secrets(tick, area);
    tell_rule_of_blast(tick, area, blow.source.owner);
    hit_bodies(tick, area, {blow.amount, blow.source});
    throw_bodies(tick, area);
    const bool met_enemy = !blow.spares_enemies() && hit_enemies(tick, area, blow);
    hit_players(tick, area, blow);
    return met_enemy;
}

void afflict(Affliction& affliction, const Affliction& fresh) {
    if (affliction.time <= 0 || fresh.rate > affliction.rate) {
        affliction.rate = fresh.rate;
        affliction.source = fresh.source;
    }
    affliction.time = std::max(affliction.time, fresh.time);
}

void run_afflictions(Tick& tick) {
    // One blow serves them all, since clearing one costs about as much as dealing it.
    Blow blow;
    for (int index = 0; index < std::ssize(tick.world.enemies); ++index) {
        Enemy& enemy = tick.world.enemies[index];
        for (Affliction* affliction : {&enemy.burn, &enemy.bleed}) {
            if (affliction->time > 0) {
                blow.amount = affliction->rate * dt;
                blow.source = affliction->source;
                deal_damage(tick, Victim::enemy(index), blow);
                count_down(affliction->time,
                           shrugs_off(tick.content, enemy, affliction->source) ? affliction->time : dt);
            }
        }
    }
}

void shove(Enemy& enemy, Vec2 velocity) {
    if (!enemy.boss) {
        enemy.velocity += velocity;
    }
}

void vanish(Tick& tick, int index) {
    if (tick.world.enemies[index].hp > 0) {
        tick.emit(event_about(EventKind::enemy_vanished, tick.world.enemies[index]));
        leave_crowd(tick, index);
    }
}

} // namespace meatslicer::sim
