// Two of a kind within `range` take up a chain, `distance.high` long, and walk it across their target. One that is
// left alone whirls what remains of it, as far as `distance.low`.
#include "sim/enemies/conduct.hpp"
#include "sim/enemies/moves.hpp"

namespace meatslicer::sim {
namespace {

/// Of a pair, the elder minds the chain.
bool leads(const Enemy& enemy) {
    return enemy.id < enemy.partner;
}

/// Both must be pulling, or it lies slack.
bool is_taut(const Enemy& one, const Enemy& other) {
    return can_act(one) && can_act(other) && one.stance == Stance::moving && other.stance == Stance::moving;
}

void pair_up(Tick& tick, Enemy& enemy, const EnemyRow& row) {
    Enemy* nearest = nullptr;
    double least = row.range;
    for (Enemy& other : tick.world.enemies) {
        if (&other != &enemy && other.type == enemy.type && other.partner == 0 && can_act(other) &&
            other.stance == Stance::moving && within(other.position, enemy.position, least)) {
            nearest = &other;
            least = distance(other.position, enemy.position);
        }
    }
    if (nearest != nullptr) {
        enemy.partner = nearest->id;
        nearest->partner = enemy.id;
        wind_up(tick, enemy, row.wind_up);
        set_stance(*nearest, Stance::winding_up, row.wind_up);
    }
}

/// They make for either side of a point past the target, so that the chain is dragged right over it.
void haul(Tick& tick, Enemy& enemy, const Enemy& partner, const EnemyRow& row) {
    constexpr double overshoot = 50;
    const Vec2 target = tick.target_of(leads(enemy) || partner.target == nobody ? enemy : partner).position;
    const Vec2 middle = lerp(enemy.position, partner.position, 0.5);
    const Vec2 way = normalized(target - middle);
    const double offset = cross(way, enemy.position - middle);
    const double side = offset > 0 || (offset == 0 && leads(enemy)) ? 1 : -1;
    // They spread at once, and not only as they arrive.
    const Vec2 ahead = middle + way * std::min(distance(middle, target) + overshoot, 2 * overshoot);
    const Vec2 post = ahead + right_of(way) * (side * row.distance.high / 2);
    enemy.facing = way;
    walk_to(tick, enemy, settle(tick.world.room(), post, enemy.radius), row.push);
}

void whirl(Tick& tick, Enemy& enemy, const EnemyRow& row) {
    constexpr double eagerness = 1.2;
    const Beat beat = run_move(tick, enemy, row, is_target_within(tick, enemy, row.distance.low * eagerness));
    if (beat == Beat::free) {
        enemy.facing = route_to_target(tick, enemy);
        push_along(tick, enemy, enemy.facing, row.second_push);
    } else if (enemy.stance == Stance::striking) {
        lash(tick, enemy, enemy.position, enemy.position, row.distance.low);
    }
}

void act(Tick& tick, Enemy& enemy, const EnemyRow& row) {
    if (enemy.partner == 0 && enemy.stance == Stance::moving) {
        pair_up(tick, enemy, row);
    }
    const Enemy* partner = partner_of(tick, enemy);
    if (partner == nullptr && enemy.partner != 0) {
        enemy.partner = 0;
        set_stance(enemy, Stance::reeling, row.recovery);
    } else if (partner == nullptr) {
        whirl(tick, enemy, row);
    } else if (enemy.stance != Stance::moving) {
        enemy.stance = runs_out(enemy.stance_time) ? Stance::moving : enemy.stance;
    } else {
        haul(tick, enemy, *partner, row);
        if (leads(enemy) && is_taut(enemy, *partner)) {
            lash(tick, enemy, enemy.position, partner->position, row.move.radius);
        }
    }
}

void warn(const Warner& warner) {
    const Enemy& enemy = warner.enemy;
    const Warning swing{.shape = Warning::Shape::swing, .from = enemy.position, .radius = warner.row.distance.low};
    if (enemy.partner == 0 && warner.is_winding_up()) {
        warner.coming(swing);
    } else if (enemy.partner == 0 && enemy.stance == Stance::striking) {
        warner.live(swing);
    } else if (const Enemy* partner = leads(enemy) ? find_enemy(warner.world, enemy.partner) : nullptr) {
        const Warning chain{.shape = Warning::Shape::tether,
                            .from = enemy.position,
                            .along = normalized(partner->position - enemy.position),
                            .length = distance(enemy.position, partner->position),
                            .radius = warner.row.move.radius};
        is_taut(enemy, *partner) ? warner.live(chain) : warner.coming(chain);
    }
}

} // namespace

const Conduct conducts::tether{Role::chaser, act, warn};

} // namespace meatslicer::sim
