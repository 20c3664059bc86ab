#include "sim/enemies/moves.hpp"

#include "meatslicer/sim/zones/in_force.hpp"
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

/// The modes without extras were played and recorded with enemies that try any gap.
std::span<const Gap> gaps_too_narrow_for(Tick& tick, const Enemy& enemy) {
    constexpr double elbow_room = 2;
    const World& world = tick.world;
    if (world.room().is_bare() || !mode_of(world, tick.content).has_extras) {
        return {};
    }
    if (!tick.narrow_gaps) {
        const double widest = std::ranges::max_element(world.enemies, {}, &Enemy::radius)->radius;
        tick.narrow_gaps = gaps_in(world.room(), {2 * path_clearance, 2 * widest + elbow_room});
    }
    const Gaps& gaps = *tick.narrow_gaps;
    return {gaps.begin(), std::ranges::lower_bound(gaps, 2 * enemy.radius + elbow_room, {}, &Gap::width)};
}

bool has_straight_walk(Tick& tick, const Enemy& enemy, Vec2 goal) {
    return clear_walk(tick.world.room(), enemy.position, goal, path_clearance) &&
           !crosses(gaps_too_narrow_for(tick, enemy), enemy.position, goal);
}

std::optional<Vec2> way_round_narrow_gaps(Tick& tick, const Enemy& enemy, Vec2 goal, std::optional<PathField>& field) {
    const std::span<const Gap> shut = gaps_too_narrow_for(tick, enemy);
    if (shut.empty()) {
        return std::nullopt;
    }
    if (!field || field->shut().size() != shut.size()) {
        field.emplace(tick.world.room(), goal, path_clearance, shut);
    }
    return field->direction_from(enemy.position);
}

} // namespace

const EnemyMove& move_of(const Enemy& enemy, const EnemyRow& row) {
    return enemy.elite && row.elite_move.interval > 0 ? row.elite_move : row.move;
}

Vec2 route(Tick& tick, const Enemy& enemy, Vec2 goal, Ways& ways) {
    const Vec2 straight = normalized(goal - enemy.position, enemy.facing);
    if (has_straight_walk(tick, enemy, goal)) {
        return straight;
    }
    if (const std::optional<Vec2> way = way_round_narrow_gaps(tick, enemy, goal, ways.round_narrow_gaps)) {
        return *way;
    }
    // With no way that it fits, it comes as near as it can.
    if (!ways.through_any_gap) {
        ways.through_any_gap.emplace(tick.world.room(), goal, path_clearance);
    }
    return ways.through_any_gap->direction_from(enemy.position).value_or(straight);
}

Vec2 route_to_target(Tick& tick, const Enemy& enemy) {
    return route(tick, enemy, tick.target_of(enemy).position, tick.scratch[enemy.target].ways_to_player);
}

void break_off(Enemy& enemy) {
    enemy.stance = Stance::moving;
    enemy.stance_time = 0;
    enemy.flurry = 0;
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
        Ways ways;
        push_along(tick, enemy, route(tick, enemy, centre, ways), row.push);
    }
}

void walk_to(Tick& tick, Enemy& enemy, Vec2 place, double push) {
    constexpr double there = 10;
    if (!within(enemy.position, place, there)) {
        const bool is_open = has_straight_walk(tick, enemy, place);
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
    return !obstruction(tick.world, tick.content, enemy.position, tick.target_of(enemy).position);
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
