#include "sim/enemies/enemies.hpp"
#include "sim/weapons/tricks.hpp"

namespace meatslicer::sim {
namespace {

/// A shot that has met a surface is left a hair's breadth from it.
constexpr double touching = 0.5;
/// How much of its width each body on a skewer takes up.
constexpr double skewer_packing = 1.5;

const Trick& trick_of(const Tick& tick, const Shot& shot) {
    return tick.content[shot.source.weapon].trick;
}

void send_toward(Shot& shot, Vec2 place) {
    shot.velocity = normalized(place - shot.position, normalized(shot.velocity)) * length(shot.velocity);
}

void burst(Tick& tick, const Shot& shot, Vec2 place) {
    const Trick& trick = trick_of(tick, shot);
    explode(tick, {place, blast_radius(tick.owner_of(shot.source), trick)},
            {.amount = shot.damage * trick.share, .source = shot.source, .sure_crit = shot.sure_crit});
}

bool hop(Tick& tick, Shot& shot, Vec2 from) {
    const Trick& trick = trick_of(tick, shot);
    const double reach = trick.radius * tick.owner_of(shot.source).stat(Stat::range);
    const int next = shot.hops < trick.count ? tick.crowd.nearest(from, reach, shot.struck) : -1;
    if (next < 0) {
        return false;
    }
    ++shot.hops;
    shot.damage *= std::min(trick.share, 1.0);
    shot.position = tick.world.room().bounds.clamp(from);
    shot.life = std::max(shot.life, reach / std::max(1.0, length(shot.velocity)));
    send_toward(shot, tick.crowd.position(next));
    tick.emit_thinned({.kind = EventKind::shot_bounced,
                       .position = from,
                       .direction = normalized(shot.velocity),
                       .weapon = shot.source.weapon});
    return true;
}

void freeze(Tick& tick, const Shot& shot, Enemy& victim) {
    constexpr double rounding = 1e-9;
    const Trick& trick = trick_of(tick, shot);
    victim.frost += 1.0 / std::max(1, trick.count);
    if (victim.frost >= 1 - rounding) {
        victim.frost = 0;
        victim.stunned = victim.boss ? victim.stunned : std::max(victim.stunned, trick.time);
        burst(tick, shot, victim.position);
    }
}

void leap_from_wall(Tick& tick, Shot& shot) {
    const Vec2 along = normalized(shot.velocity);
    const double stride = length(shot.velocity) * dt;
    for (const int index : tick.crowd.within(shot.position, trick_of(tick, shot).radius) - shot.struck) {
        if (std::abs(dot(tick.crowd.position(index) - shot.position, along)) <= stride) {
            shot.wall = {};
            send_toward(shot, tick.crowd.position(index));
            return;
        }
    }
}

bool is_carried(const Enemy& enemy) {
    return !enemy.boss && !enemy.pinned && enemy.hp > 0 && enemy.stance != Stance::gone;
}

void pin_skewered(Tick& tick, const Shot& shot) {
    const Trick& trick = trick_of(tick, shot);
    for (const int index : shot.struck& tick.crowd.everyone()) {
        Enemy& victim = tick.world.enemies[index];
        if (is_carried(victim)) {
            victim.stunned = std::max(victim.stunned, trick.time);
            victim.rooted = std::max(victim.rooted, trick.time);
            tick.emit_thinned(event_about(EventKind::rooted, victim));
            strike(tick, index,
                   {.amount = shot.damage * trick.share, .source = shot.source, .sure_crit = shot.sure_crit});
        }
    }
}

} // namespace

bool guide_shot(Tick& tick, Shot& shot) {
    if (!shot.source.weapon) {
        return false;
    }
    const Trick& trick = trick_of(tick, shot);
    const Player& owner = tick.owner_of(shot.source);
    if (trick.kind == TrickKind::ride && shot.wall != Vec2{}) {
        leap_from_wall(tick, shot);
        return true;
    }
    if (trick.kind == TrickKind::follow) {
        shot.velocity = turned_toward(shot.velocity, owner.aim_point - shot.position, trick.speed * dt);
        shot.struck = is_on_the_beat(shot.age, trick.time) ? EnemySet{} : shot.struck;
    } else if (trick.kind == TrickKind::bubble) {
        shot.velocity *= 1 - dt / std::max(dt, trick.time * owner.stat(Stat::range));
    }
    return false;
}

bool trick_of_hit(Tick& tick, Shot& shot, int index) {
    Enemy& victim = tick.world.enemies[index];
    switch (trick_of(tick, shot).kind) {
    case TrickKind::hop: return hop(tick, shot, victim.position);
    case TrickKind::bubble: burst(tick, shot, victim.position); break;
    case TrickKind::freeze: freeze(tick, shot, victim); break;
    default: break;
    }
    return false;
}

bool mount_wall(Tick& tick, Shot& shot, Vec2 normal) {
    const Vec2 last_wall = std::exchange(shot.wall, {});
    if (!shot.source.weapon || trick_of(tick, shot).kind != TrickKind::ride ||
        tick.world.room().bounds.inset(touching).contains(shot.position)) {
        return false;
    }
    // Met head on, as in a corner, it turns away from the wall that it was on.
    const Vec2 along = right_of(normal);
    const double lean = dot(last_wall != Vec2{} ? last_wall : shot.velocity, along);
    shot.velocity = along * (length(shot.velocity) * (lean < 0 ? -1 : 1));
    shot.wall = normal;
    shot.struck = {};
    return true;
}

void trick_of_expiry(Tick& tick, const Shot& shot) {
    const TrickKind kind = trick_of(tick, shot).kind;
    if (kind == TrickKind::bubble) {
        burst(tick, shot, shot.position);
    } else if (kind == TrickKind::skewer && shot.life > 0) {
        // With life to spare, it was stopped by something.
        pin_skewered(tick, shot);
    }
}

void carry_skewered(Tick& tick, const Shot& shot) {
    if (trick_of(tick, shot).kind != TrickKind::skewer) {
        return;
    }
    const Vec2 back = -normalized(shot.velocity);
    double behind = 0;
    for (const int index : shot.struck) {
        if (index < std::ssize(tick.world.enemies) && is_carried(tick.world.enemies[index])) {
            Enemy& victim = tick.world.enemies[index];
            victim.position = settle(tick.world.room(), shot.position + back * behind, victim.radius);
            victim.velocity = {};
            behind += victim.radius * skewer_packing;
        }
    }
}

} // namespace meatslicer::sim
