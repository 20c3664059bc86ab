// The tricks of blows and of what is lobbed.
#include "sim/weapons/tricks.hpp"

namespace meatslicer::sim {
namespace {

/// From one blast of a quake to the next, in radii.
constexpr double quake_stride = 1.7;
constexpr double bomblet_size = 0.65;
constexpr double bomblet_flight = 0.3;
constexpr double bomblet_stagger = 0.05;
constexpr double bomblet_margin = 8;
constexpr double wire_half_width = 3;
/// A second: so that those near the middle of a disc settle there instead of overshooting.
constexpr double suction_stiffness = 8;

void add_aftermath(World& world, Lob lob) {
    if (std::ssize(world.lobs) < max_lobs) {
        lob.is_aftermath = true;
        world.lobs.push_back(lob);
    }
}

double quake_step(const Player& player, const Trick& trick) {
    return blast_radius(player, trick) * quake_stride;
}

void cut_along(Tick& tick, const Trap& trap, Vec2 to, EnemySet& cut) {
    const WeaponRow& row = tick.content[trap.source.weapon];
    for (const int index : tick.crowd.near(Rect::spanning(trap.position, to).inset(-wire_half_width)) - cut) {
        const Vec2 at = tick.crowd.position(index);
        if (within(at, nearest_on_segment(trap.position, to, at), wire_half_width + tick.crowd.radius(index))) {
            cut.add(index);
            Enemy& victim = tick.world.enemies[index];
            victim.slowed = victim.boss ? victim.slowed : std::max(victim.slowed, row.slow_time);
            strike(tick, index,
                   {.amount = trap.damage * row.trick.share, .source = trap.source, .sure_crit = trap.sure_crit});
        }
    }
}

} // namespace

void throw_wave(Tick& tick, const Player& player, const Attack& attack) {
    const Trick& trick = tick.content[attack.weapon].trick;
    if (trick.kind != TrickKind::wave) {
        return;
    }
    Shot wave = make_shot(tick, player, attack.weapon, attack.direction, attack.damage * trick.share);
    wave.previous = player.position;
    wave.position = attack.origin + attack.direction * muzzle_distance;
    wave.in_barrel = true;
    wave.sure_crit = attack.sure_crit;
    add_shot(tick, wave);
}

void suck_in(Tick& tick, const Player& player, const Attack& attack, Vec2 centre) {
    const Trick& trick = tick.content[attack.weapon].trick;
    if (trick.kind != TrickKind::suction) {
        return;
    }
    for (const int index : tick.crowd.within(centre, trick.radius * player.stat(Stat::range))) {
        Enemy& enemy = tick.world.enemies[index];
        // Anyone behind would be dragged through the player.
        if (!enemy.boss && dot(enemy.position - attack.origin, attack.direction) > 0) {
            const Vec2 way = centre - enemy.position;
            enemy.velocity = normalized(way) * std::min(trick.speed, length(way) * suction_stiffness);
        }
    }
}

void start_quake(Tick& tick, const Player& player, const Attack& attack, const Circle& struck) {
    const Trick& trick = tick.content[attack.weapon].trick;
    const double radius = blast_radius(player, trick);
    Vec2 place = struck.centre + attack.direction * (struck.radius + radius);
    for (int blast = 1; trick.kind == TrickKind::quake && blast <= trick.count; ++blast) {
        if (!tick.world.room().bounds.contains(place)) {
            return;
        }
        add_aftermath(tick.world, {.source = player.source(DamageKind::weapon, attack.weapon),
                                   .from = place,
                                   .to = place,
                                   .flight_time = std::max(dt, blast * trick.time),
                                   .damage = attack.damage * trick.share,
                                   .radius = radius,
                                   .sure_crit = attack.sure_crit});
        place += attack.direction * quake_step(player, trick);
    }
}

double reach_with_trick(const Player& player, const WeaponRow& row, double plain) {
    const Trick& trick = row.trick;
    const double speed = row.speed * player.stat(Stat::shot_speed) * player.stat(Stat::range);
    switch (trick.kind) {
    case TrickKind::wave: return std::max(plain, muzzle_distance + speed * row.life);
    case TrickKind::bubble: return std::min(plain, muzzle_distance + speed * trick.time);
    case TrickKind::quake: return plain + trick.count * quake_step(player, trick);
    default: return plain;
    }
}

void scatter_cluster(Tick& tick, const Lob& bomb) {
    const Trick& trick = tick.content[bomb.source.weapon].trick;
    if (trick.kind != TrickKind::cluster || bomb.is_aftermath) {
        return;
    }
    const Vec2 first = normalized(bomb.to - bomb.from) * blast_radius(tick.owner_of(bomb.source), trick);
    for (int made = 0; made < trick.count; ++made) {
        // Every third falls short, so that the middle is not spared.
        const Vec2 place = bomb.to + rotated(first, core::tau * made / trick.count) * (made % 3 == 2 ? 0.5 : 1);
        add_aftermath(tick.world, {.source = bomb.source,
                                   .from = bomb.to,
                                   .to = settle(tick.world.room(), place, bomblet_margin),
                                   .flight_time = bomblet_flight + bomblet_stagger * made,
                                   .damage = bomb.damage * trick.share,
                                   .radius = bomb.radius * bomblet_size,
                                   .sure_crit = bomb.sure_crit});
    }
}

const Trap* wired_to(const World& world, const Content& content, const Trap& trap) {
    const Trick& trick = content[trap.source.weapon].trick;
    const double reach = trick.radius * world.players[trap.source.owner].stat(Stat::range);
    for (auto place = &trap - world.traps.data(); trick.kind == TrickKind::wire && place > 0; --place) {
        const Trap& earlier = world.traps[place - 1];
        if (earlier.source.weapon == trap.source.weapon && earlier.source.owner == trap.source.owner &&
            within(earlier.position, trap.position, reach)) {
            return &earlier;
        }
    }
    return nullptr;
}

// One player's wires keep one beat and cut an enemy once on it, or a heap of them would outdo every other weapon.
void run_wires(Tick& tick) {
    const double clock = static_cast<double>(tick.world.play_ticks) * dt;
    std::array<EnemySet, max_players> cut{};
    for (const Trap& trap : tick.world.traps) {
        const Trap* other = wired_to(tick.world, tick.content, trap);
        if (other != nullptr && is_on_the_beat(clock, tick.content[trap.source.weapon].trick.time)) {
            cut_along(tick, trap, other->position, cut[trap.source.owner]);
        }
    }
}

} // namespace meatslicer::sim
