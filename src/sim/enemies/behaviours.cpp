#include "sim/combat/damage.hpp"
#include "sim/enemies/enemies.hpp"
#include "sim/patterns/shooter.hpp"

namespace meatslicer::sim {
namespace {

constexpr double spit_range_of_room = 0.44;
constexpr double spit_band = 60;
constexpr double follow_through = 0.25;
constexpr double fade_time = 0.25;
constexpr double least_ambush_share = 0.75;

const EnemyMove& move_of(const Enemy& enemy, const EnemyRow& row) {
    return enemy.elite && row.elite_move.interval > 0 ? row.elite_move : row.move;
}

/// Straight at the goal, or around whatever is in the way. `field` is only flooded when it is needed.
Vec2 route(const Room& room, const Enemy& enemy, Vec2 goal, std::optional<PathField>& field) {
    const Vec2 straight = normalized(goal - enemy.position, enemy.facing);
    if (clear_walk(room, enemy.position, goal, path_clearance)) {
        return straight;
    }
    if (!field) {
        field.emplace(room, goal, path_clearance);
    }
    return field->direction_from(enemy.position).value_or(straight);
}

Vec2 route_to_target(Tick& tick, const Enemy& enemy) {
    return route(tick.world.room(), enemy, tick.target_of(enemy).position, tick.scratch[enemy.target].path_to_player);
}

void set_stance(Enemy& enemy, Stance stance, double time) {
    enemy.stance = stance;
    enemy.stance_time = time;
}

void wind_up(Tick& tick, Enemy& enemy, double time) {
    set_stance(enemy, Stance::winding_up, time);
    tick.emit(event_about(EventKind::enemy_tell, enemy));
}

/// Runs a repeating move whose tell lies inside its interval. True on the tick that the move is due.
bool is_move_due(Tick& tick, Enemy& enemy, double tell, double interval, bool may_begin = true) {
    count_down(enemy.stance_time);
    if (enemy.stance == Stance::striking && enemy.stance_time == 0) {
        enemy.stance = Stance::moving;
    }
    if (enemy.stance != Stance::winding_up && enemy.move_cooldown <= tell) {
        if (!may_begin) {
            return false;
        }
        wind_up(tick, enemy, enemy.move_cooldown);
    }
    if (!runs_out(enemy.move_cooldown)) {
        return false;
    }
    enemy.move_cooldown = interval;
    set_stance(enemy, Stance::striking, follow_through);
    tick.emit(event_about(EventKind::enemy_attack, enemy));
    return true;
}

void keep_distance(Tick& tick, Enemy& enemy, const EnemyRow& row, Span band) {
    const double gap = distance(enemy.position, tick.target_of(enemy).position);
    enemy.facing = toward_target(tick, enemy);
    if (gap > band.high) {
        push_along(tick, enemy, route_to_target(tick, enemy), row.push);
    } else if (gap < band.low) {
        push_along(tick, enemy, -enemy.facing, row.second_push);
    }
}

void drift_to_centre(Tick& tick, Enemy& enemy, const EnemyRow& row) {
    const Vec2 centre = tick.world.room().bounds.centre();
    enemy.facing = toward_target(tick, enemy);
    if (within(enemy.position, tick.target_of(enemy).position, row.distance.low)) {
        push_along(tick, enemy, -enemy.facing, row.second_push);
    } else if (!within(enemy.position, centre, row.distance.high)) {
        std::optional<PathField> path_to_centre;
        push_along(tick, enemy, route(tick.world.room(), enemy, centre, path_to_centre), row.push);
    }
}

void chase(Tick& tick, Enemy& enemy, const EnemyRow& row) {
    const double sway = row.angle * core::sin(enemy.age * row.turn_rate + enemy.weave);
    enemy.facing = rotated(route_to_target(tick, enemy), sway);
    push_along(tick, enemy, enemy.facing, row.push);
}

void spit(Tick& tick, Enemy& enemy, const EnemyRow& row) {
    const Room& room = tick.world.room();
    const double far = std::min(row.distance.high, spit_range_of_room * room.bounds.shorter_side());
    const bool has_line = !obstruction(room, enemy.position, tick.target_of(enemy).position);
    keep_distance(tick, enemy, row, has_line ? Span{std::max(row.distance.low, far - spit_band), far} : Span{});

    const EnemyMove& move = move_of(enemy, row);
    if (!is_move_due(tick, enemy, row.wind_up, move.interval,
                     has_line && within(enemy.position, tick.target_of(enemy).position, row.range))) {
        return;
    }
    const Volley fan{.look = ShotLook::spit,
                     .count = Figure::fixed(move.count),
                     .gap = row.angle,
                     .speed = row.shot_speed,
                     .radius = move.radius,
                     .life = move.life};
    Shooter{tick, enemy}.fire_fan(fan, enemy.facing);
}

void explode_when_near(Tick& tick, Enemy& enemy, const EnemyRow& row) {
    if (enemy.stance != Stance::winding_up) {
        enemy.facing = route_to_target(tick, enemy);
        push_along(tick, enemy, enemy.facing, row.push);
        if (within(enemy.position, tick.target_of(enemy).position, row.range)) {
            wind_up(tick, enemy, row.wind_up);
        }
    } else if (runs_out(enemy.stance_time)) {
        tick.emit(event_about(EventKind::enemy_attack, enemy));
        vanish(tick, static_cast<int>(&enemy - tick.world.enemies.data()));
        blow_up(tick, enemy, row.move.radius);
    }
}

void lay_pool_ahead(Tick& tick, Enemy& enemy, const EnemyRow& row) {
    drift_to_centre(tick, enemy, row);
    const EnemyMove& move = move_of(enemy, row);
    if (is_move_due(tick, enemy, row.wind_up, move.interval)) {
        const Marks pool{.harm = HarmKind::pool,
                         .radius = Figure::fixed(move.radius),
                         .warning = Figure::fixed(row.wind_up),
                         .life = Figure::fixed(move.life)};
        const Player& target = tick.target_of(enemy);
        Shooter{tick, enemy}.place(pool, target.position + normalized(target.velocity, {}) * row.range);
    }
}

void guard(Tick& tick, Enemy& enemy, const EnemyRow& row) {
    enemy.facing = normalized(turned_toward(enemy.facing, route_to_target(tick, enemy), row.turn_rate * dt));
    push_along(tick, enemy, enemy.facing, row.push);
}

/// Behind the player's aim. With their back to a wall that would be on top of them, so it is then to one side.
Vec2 ambush_spot(const Tick& tick, const Enemy& enemy, const EnemyRow& row) {
    const Player& player = tick.target_of(enemy);
    const double gap = core::lerp(row.distance.low, row.distance.high, enemy.weave / core::tau);
    Vec2 spot;
    for (const Vec2 direction : {-player.aim, right_of(player.aim), -right_of(player.aim), player.aim}) {
        spot = settle(tick.world.room(), player.position + direction * gap, enemy.radius);
        if (!within(spot, player.position, row.distance.low * least_ambush_share)) {
            break;
        }
    }
    return spot;
}

void stalk(Tick& tick, Enemy& enemy, const EnemyRow& row) {
    const bool stance_over = runs_out(enemy.stance_time);
    if (enemy.stance == Stance::gone) {
        // It haunts the spot, so that the view can show where it will be.
        enemy.previous = enemy.position = ambush_spot(tick, enemy, row);
        enemy.velocity = {};
        if (stance_over) {
            set_stance(enemy, Stance::striking, row.move.life);
            tick.emit(event_about(EventKind::enemy_attack, enemy));
        }
        return;
    }
    enemy.facing = route_to_target(tick, enemy);
    push_along(tick, enemy, enemy.facing, enemy.stance == Stance::striking ? row.second_push : row.push);
    if (enemy.stance == Stance::striking) {
        if (stance_over) {
            enemy.stance = Stance::moving;
            enemy.move_cooldown = row.move.interval + tick.random().between(0, row.interval_spread);
        }
    } else if (runs_out(enemy.move_cooldown)) {
        enemy.weave = tick.random().between(0, core::tau);
        set_stance(enemy, Stance::gone, row.wind_up);
    } else if (enemy.stance == Stance::moving && enemy.move_cooldown <= fade_time) {
        wind_up(tick, enemy, enemy.move_cooldown);
    }
}

void brood(Tick& tick, Enemy& enemy, const EnemyRow& row) {
    drift_to_centre(tick, enemy, row);
    if (is_move_due(tick, enemy, row.wind_up, row.move.interval)) {
        bear_young(tick, enemy, row.move.count);
    }
}

} // namespace

void blow_up(Tick& tick, const Enemy& enemy, double radius) {
    const Harm harm{tick.content[enemy.type].touch, enemy.position, attacker_for(enemy, HarmKind::blast)};
    explode(tick, {enemy.position, radius}, hostile_blow(tick, harm));
}

void run_behaviour(Tick& tick, Enemy& enemy) {
    const EnemyRow& row = tick.content[enemy.type];
    switch (row.behaviour) {
    case Behaviour::chase: chase(tick, enemy, row); break;
    case Behaviour::spit: spit(tick, enemy, row); break;
    case Behaviour::explode: explode_when_near(tick, enemy, row); break;
    case Behaviour::cense: lay_pool_ahead(tick, enemy, row); break;
    case Behaviour::guard: guard(tick, enemy, row); break;
    case Behaviour::stalk: stalk(tick, enemy, row); break;
    case Behaviour::sing: keep_distance(tick, enemy, row, row.distance); break;
    case Behaviour::brood: brood(tick, enemy, row); break;
    }
}

} // namespace meatslicer::sim
