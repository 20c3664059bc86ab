#include "sim/enemies/moves.hpp"

#include "sim/combat/damage.hpp"

namespace meatslicer::sim {
namespace {

/// No dash goes further in a tick, so that none passes through cover.
constexpr double longest_bound = 24;

/// Where it gets to, unless something is in the way.
std::optional<Vec2> bound_from(const Room& room, const Enemy& enemy, Vec2 from, double length) {
    constexpr double graze = 0.5;
    const Vec2 wanted = from + enemy.facing * length;
    const Vec2 reached = settle(room, wanted, enemy.radius);
    return within(reached, wanted, graze) ? std::optional(reached) : std::nullopt;
}

double bound_of(const Dash& dash) {
    return std::clamp(dash.speed * dt, 1.0, longest_bound);
}

} // namespace

const EnemyMove& move_of(const Enemy& enemy, const EnemyRow& row) {
    return enemy.elite && row.elite_move.interval > 0 ? row.elite_move : row.move;
}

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
    enemy.stance_length = enemy.stance_time = time;
}

void wind_up(Tick& tick, Enemy& enemy, double time) {
    set_stance(enemy, Stance::winding_up, time);
    tick.emit(event_about(EventKind::enemy_tell, enemy));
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

void walk_to(Tick& tick, Enemy& enemy, Vec2 place, double push) {
    constexpr double there = 10;
    if (!within(enemy.position, place, there)) {
        const bool is_open = clear_walk(tick.world.room(), enemy.position, place, path_clearance);
        push_along(tick, enemy, is_open ? normalized(place - enemy.position) : route_to_target(tick, enemy), push);
    }
}

void sidestep(Tick& tick, Enemy& enemy, double push) {
    push_along(tick, enemy, right_of(toward_target(tick, enemy)) * (enemy.weave < core::pi ? 1 : -1), push);
}

bool is_target_within(const Tick& tick, const Enemy& enemy, double range) {
    return within(enemy.position, tick.target_of(enemy).position, range);
}

bool has_line_to_target(const Tick& tick, const Enemy& enemy) {
    return !obstruction(tick.world.room(), enemy.position, tick.target_of(enemy).position);
}

Enemy* partner_of(Tick& tick, const Enemy& enemy) {
    const auto found = std::ranges::find(tick.world.enemies, enemy.partner, &Enemy::id);
    return found != tick.world.enemies.end() && found->hp > 0 ? &*found : nullptr;
}

Beat run_move(Tick& tick, Enemy& enemy, const EnemyRow& row, bool may_begin) {
    const EnemyMove& move = move_of(enemy, row);
    if (enemy.stance == Stance::moving) {
        if (enemy.flurry > 0) {
            set_stance(enemy, Stance::winding_up, move.life);
        } else {
            // Only the rest is hurried, so that a warning always gives the same time.
            count_down(enemy.move_cooldown, dt * tick.world.stat(WorldStat::enemy_tempo));
            if (enemy.move_cooldown == 0 && may_begin) {
                wind_up(tick, enemy, row.wind_up);
            }
        }
        return enemy.stance == Stance::moving ? Beat::free : Beat::begins;
    }
    const bool is_winding = enemy.stance == Stance::winding_up;
    if (!runs_out(enemy.stance_time)) {
        return is_winding ? Beat::winding : Beat::spent;
    }
    if (!is_winding) {
        enemy.stance = Stance::moving;
        return Beat::spent;
    }
    enemy.flurry = enemy.flurry + 1 < move.count ? enemy.flurry + 1 : 0;
    enemy.move_cooldown = move.interval + tick.random().between(0, row.interval_spread);
    set_stance(enemy, Stance::striking, follow_through);
    tick.emit(event_about(EventKind::enemy_attack, enemy));
    return Beat::due;
}

Escalation escalation_of(const World& world, const Enemy& enemy) {
    return {.cycle = world.floor - 1, .tier = enemy.elite ? 1 : 0};
}

Shooter shooter_for(Tick& tick, Enemy& enemy) {
    return {tick, enemy, Muzzle::rim, escalation_of(tick.world, enemy)};
}

void fire_ahead(Tick& tick, Enemy& enemy, const Salvo& salvo) {
    shooter_for(tick, enemy).fire(salvo, enemy.facing, core::angle_of(enemy.facing));
}

void lash(Tick& tick, const Enemy& enemy, Vec2 from, Vec2 to, double half_width) {
    for (const Player* player : tick.players) {
        const Vec2 nearest = nearest_on_segment(from, to, player->position);
        if (within(player->position, nearest, half_width + tick.rules.player.radius / 2)) {
            deal_damage(tick, Victim::player(player->index),
                        hostile_blow(tick, {enemy.touch, nearest, attacker_for(enemy, HarmKind::touch)}));
        }
    }
}

double run_ahead(const Room& room, const Enemy& enemy, const Dash& dash) {
    constexpr double longest_dash = 5;
    const int ticks = static_cast<int>(std::ceil(std::clamp(dash.time, 0.0, longest_dash) * ticks_per_second));
    Vec2 place = enemy.position;
    for (int tick = 0; tick < ticks; ++tick) {
        const std::optional<Vec2> next = bound_from(room, enemy, place, bound_of(dash));
        if (!next) {
            break;
        }
        place = *next;
    }
    return distance(enemy.position, place);
}

bool rush(Tick& tick, Enemy& enemy, const Dash& dash) {
    // It is moved here, and not by its velocity, so that no blow knocks it out of the lane that was shown.
    enemy.velocity = {};
    const double pace = enemy.rooted > 0 ? 0 : std::clamp(pace_of(tick, enemy), 0.0, 1.0);
    const std::optional<Vec2> next = bound_from(tick.world.room(), enemy, enemy.position, bound_of(dash) * pace);
    enemy.position = next.value_or(enemy.position);
    return next.has_value();
}

} // namespace meatslicer::sim
