#include "sim/enemies/enemies.hpp"
#include "sim/player/player.hpp"
#include "sim/weapons/tricks.hpp"

namespace meatslicer::sim {
namespace {

constexpr double volley_trail = 12;
constexpr double longest_trail = 48;
constexpr int most_rebounds = 4;

/// The stats as the weapon table uses them.
struct Scales {
    explicit Scales(const Player& player)
        : range(player.stat(Stat::range)), size(std::sqrt(player.stat(Stat::size))),
          speed(std::sqrt(player.stat(Stat::shot_speed))) {}

    double range;
    double size;
    double speed;
};

double sweep_reach(const WeaponRow& row, const Scales& scales) {
    return row.reach * scales.range * scales.size * scales.speed;
}

/// A ray has no charge for shot speed to hasten, so that lengthens it.
double beam_reach(const WeaponRow& row, const Scales& scales) {
    return row.reach * scales.range * (row.delivery == Delivery::ray ? scales.speed : 1);
}

/// For a player at the origin who faces +x.
Circle melee_area(const WeaponRow& row, const Scales& scales) {
    const double growth = row.delivery == Delivery::slam ? scales.range : 1;
    return {{row.reach * scales.range * scales.speed, row.offset * scales.size}, row.radius * growth * scales.size};
}

Circle placed(const Circle& area, const Attack& attack) {
    return {attack.origin + rotated(area.centre, attack.direction), area.radius};
}

/// Enough range would carry the whole area out of the room, so it stops at the wall.
Circle struck_area(const Tick& tick, const Player& player, const Attack& attack, const WeaponRow& row) {
    const Circle area = melee_area(row, Scales(player));
    const Vec2 ahead = attack.origin + attack.direction * area.centre.x;
    const auto wall = wall_crossing(tick.world.room().bounds, attack.origin, ahead);
    return placed({{area.centre.x * (wall ? wall->share : 1), area.centre.y}, area.radius}, attack);
}

Blow blow_of(const Player& player, const Attack& attack, Vec2 direction = {}) {
    return {attack.damage, player.source(DamageKind::weapon, attack.weapon), direction, true, attack.sure_crit};
}

/// A blow has no shot to expire, so it breaks up where it ends.
void finish_blow(Tick& tick, const Player& player, const Attack& attack, bool landed, Vec2 end) {
    count_attack(tick);
    tick.world.log.attacks_landed += landed ? 1 : 0;
    break_up(tick, player, end, attack.damage);
}

void shoot(Tick& tick, const Player& player, const Attack& attack, const WeaponRow& row) {
    const int count = row.count + (row.scatters ? player.whole_stat(Stat::split) : 0);
    const Vec2 muzzle = attack.origin + rotated({muzzle_distance, row.offset}, attack.facing);
    const double trail = std::min(longest_trail, attack.volley * volley_trail);
    for (int pellet = 0; pellet < count; ++pellet) {
        const double spread = row.scatters ? row.spread * (0.5 + 1.0 * pellet / count) : row.spread;
        const Vec2 direction = spread > 0 ? rotated(attack.direction, tick.random().spread(spread)) : attack.direction;
        Shot shot = make_shot(tick, player, attack.weapon, direction, attack.damage);
        shot.previous = player.position;
        // A trailing shot still passes through the muzzle, and goes as far beyond it.
        shot.position = muzzle - direction * trail;
        shot.life += trail / std::max(1.0, length(shot.velocity));
        shot.in_barrel = true;
        shot.sure_crit = attack.sure_crit;
        add_shot(tick, shot);
    }
}

void sweep(Tick& tick, const Player& player, const Attack& attack, const WeaponRow& row) {
    const double reach = sweep_reach(row, Scales(player));
    const double edge = core::cos(row.spread);
    tick.emit_thinned(player, {.kind = EventKind::swept,
                               .position = attack.origin,
                               .direction = attack.direction,
                               .amount = row.spread,
                               .radius = reach,
                               .weapon = attack.weapon});
    bool landed = false;
    for (const int index : tick.crowd.within(attack.origin, reach)) {
        const Vec2 toward = normalized(tick.crowd.position(index) - attack.origin, attack.direction);
        if (dot(toward, attack.direction) >= edge) {
            strike(tick, index, blow_of(player, attack, toward));
            landed = true;
        }
    }
    hit_bodies(tick, placed({{reach / 2, 0}, reach / 2}, attack), blow_of(player, attack, attack.direction));
    finish_blow(tick, player, attack, landed, attack.origin + attack.direction * reach);
    throw_wave(tick, player, attack);
}

void grind(Tick& tick, const Player& player, const Attack& attack, const WeaponRow& row) {
    const Circle disc = struck_area(tick, player, attack, row);
    tick.emit_thinned(player, {.kind = EventKind::ground,
                               .position = disc.centre,
                               .direction = attack.direction,
                               .radius = disc.radius,
                               .weapon = attack.weapon});
    Blow blow = blow_of(player, attack, attack.direction);
    blow.knocks_back = false;
    suck_in(tick, player, attack, disc.centre);
    hit_bodies(tick, disc, blow);
    finish_blow(tick, player, attack, hit_enemies(tick, disc, blow), disc.centre);
}

void slam(Tick& tick, const Player& player, const Attack& attack, const WeaponRow& row) {
    const Circle area = struck_area(tick, player, attack, row);
    finish_blow(tick, player, attack, explode(tick, area, blow_of(player, attack)), area.centre);
    start_quake(tick, player, attack, area);
}

void siphon(Tick& tick, const Player& player, const Attack& attack, const WeaponRow& row) {
    const double reach = sweep_reach(row, Scales(player));
    const double edge = core::cos(row.spread);
    const auto show_line = [&](Vec2 to, double drawn) {
        tick.emit_thinned(player, {.kind = EventKind::beamed,
                                   .position = attack.origin,
                                   .direction = attack.direction,
                                   .target = to,
                                   .amount = drawn,
                                   .radius = row.radius,
                                   .weapon = attack.weapon});
    };
    EnemySet ahead;
    for (const int index : tick.crowd.within(attack.origin, reach)) {
        if (dot(normalized(tick.crowd.position(index) - attack.origin, attack.direction), attack.direction) >= edge) {
            ahead.add(index);
        }
    }
    const bool landed = !ahead.empty();
    Vec2 end = tick.world.room().bounds.clamp(attack.origin + attack.direction * (reach / 2));
    hit_bodies(tick, placed({{reach / 4, 0}, reach / 4}, attack), blow_of(player, attack, attack.direction));
    for (int line = 0; line < row.count; ++line) {
        const int index =
            tick.crowd.nearest(attack.origin, reach + largest_enemy_radius, tick.crowd.everyone() - ahead);
        if (index < 0) {
            break;
        }
        ahead.remove(index);
        end = tick.crowd.position(index);
        show_line(end, 1);
        strike(tick, index, blow_of(player, attack, end - attack.origin));
        if (tick.random().chance(row.heal_chance)) {
            heal(tick, tick.world.players[player.index], 1);
        }
    }
    if (!landed) {
        show_line(end, 0);
    }
    finish_blow(tick, player, attack, landed, end);
}

/// One straight stretch of a beam.
struct Ray {
    Vec2 from;
    Vec2 direction;
    double length = 0;
};

/// Returns those whom it struck.
EnemySet strike_along(Tick& tick, const Player& player, const Attack& attack, const Ray& ray, double half_width,
                      EnemySet except) {
    const Vec2 end = ray.from + ray.direction * ray.length;
    EnemySet struck;
    for (const int index : tick.crowd.everyone() - except) {
        const Vec2 position = tick.crowd.position(index);
        if (within(position, nearest_on_segment(ray.from, end, position), half_width + tick.crowd.radius(index))) {
            strike(tick, index, blow_of(player, attack, ray.direction));
            struck.add(index);
        }
    }
    const Bodies& bodies = tick.world.room().bodies;
    bodies.near(Rect::spanning(ray.from, end).inset(-half_width), [&](int index) {
        const Body& body = bodies.list[index];
        if (gap_to(body.outline(), nearest_on_segment(ray.from, end, body.position)) <= half_width) {
            deal_damage(tick, Victim::body(index), blow_of(player, attack, ray.direction));
        }
    });
    return struck;
}

/// A plain beam already crosses the room, so the length that range adds to it rebounds from the walls.
void beam(Tick& tick, const Player& player, const Attack& attack, const WeaponRow& row) {
    const Scales scales(player);
    const double half_width = row.radius * scales.size;
    const Rect& bounds = tick.world.room().bounds;
    Ray ray{attack.origin, attack.direction, beam_reach(row, scales)};
    EnemySet struck;
    for (int leg = 0; leg <= most_rebounds && ray.length > 0; ++leg) {
        struck = struck | strike_along(tick, player, attack, ray, half_width, struck);
        const auto wall = wall_crossing(bounds, ray.from, ray.from + ray.direction * ray.length);
        const double seen = ray.length * (wall ? wall->share : 1);
        const Vec2 end = bounds.clamp(ray.from + ray.direction * seen);
        tick.emit_thinned(player, {.kind = EventKind::beamed,
                                   .position = ray.from,
                                   .direction = ray.direction,
                                   .target = end,
                                   .amount = leg == 0 ? attack.charge : 0,
                                   .radius = half_width,
                                   .weapon = attack.weapon});
        ray = {end, wall ? bounced(ray.direction, wall->normal) : ray.direction,
               ray.length - std::max(seen, leg == 0 ? row.reach : 0)};
    }
    finish_blow(tick, player, attack, !struck.empty(), ray.from);
}

void lob(Tick& tick, const Player& player, const Attack& attack, const WeaponRow& row) {
    const Scales scales(player);
    const double radius =
        row.radius * (row.delivery == Delivery::bomb ? scales.range * scales.size : player.stat(Stat::size));
    const double throw_length = distance(player.position, player.aim_point);
    throw_lob(tick, player,
              {.source = player.source(DamageKind::weapon, attack.weapon),
               .to = attack.origin + attack.direction * throw_length,
               .damage = attack.damage,
               .radius = radius,
               .sure_crit = attack.sure_crit});
}

double plain_reach(const Player& player, const WeaponRow& row) {
    const Scales scales(player);
    switch (row.delivery) {
    case Delivery::shot: return muzzle_distance + row.speed * player.stat(Stat::shot_speed) * row.life * scales.range;
    case Delivery::siphon:
    case Delivery::sweep: return sweep_reach(row, scales);
    case Delivery::grind:
    case Delivery::slam: return melee_area(row, scales).centre.x + melee_area(row, scales).radius;
    case Delivery::ray:
    case Delivery::beam: return beam_reach(row, scales);
    default: return length(core::canvas_size);
    }
}

} // namespace

void deliver(Tick& tick, const Player& player, const Attack& attack) {
    const WeaponRow& row = tick.content[attack.weapon];
    recoil(tick, player, attack);
    switch (row.delivery) {
    case Delivery::shot: shoot(tick, player, attack, row); break;
    case Delivery::sweep: sweep(tick, player, attack, row); break;
    case Delivery::grind: grind(tick, player, attack, row); break;
    case Delivery::slam: slam(tick, player, attack, row); break;
    case Delivery::siphon: siphon(tick, player, attack, row); break;
    case Delivery::ray:
    case Delivery::beam: beam(tick, player, attack, row); break;
    case Delivery::bomb:
    case Delivery::trap:
    case Delivery::jar: lob(tick, player, attack, row); break;
    }
}

void count_attack(Tick& tick) {
    tick.world.log.attacks += tick.world.enemies.empty() ? 0 : 1;
}

double weapon_reach(const Player& player, const Content& content, WeaponRef weapon) {
    return reach_with_trick(player, content[weapon], plain_reach(player, content[weapon]));
}

} // namespace meatslicer::sim
