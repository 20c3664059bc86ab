// It gapes for `move.life`, and swallows each shot that comes within `move.radius`. Then it looses its salvo, and
// sends a second salvo at its target for each shot that it holds, which is `move.count` at most.
#include "meatslicer/sim/plant_enemies.hpp"
#include "sim/enemies/conduct.hpp"
#include "sim/enemies/moves.hpp"
#include "sim/validity/checker.hpp"

namespace meatslicer::sim {
namespace {

/// Its `flurry` says so while it gapes. Its `counter` is how many shots it holds.
constexpr int gaping = 1;
constexpr double time_between_returns = 0.13;

void swallow(Tick& tick, Enemy& enemy) {
    // Shots have yet to move in this tick.
    const auto swallowed = std::erase_if(tick.world.shots, [&](const Shot& shot) {
        const Vec2 nearest = nearest_on_segment(shot.position, shot.position + shot.velocity * dt, enemy.position);
        return within(nearest, enemy.position, gaping_reach(tick.content, enemy) + shot.radius);
    });
    if (swallowed > 0) {
        enemy.counter += static_cast<int>(swallowed);
        tick.emit({.kind = EventKind::rule_acted, .position = enemy.position, .deed = shot_swallowed});
    }
}

void gape(Tick& tick, Enemy& enemy, const EnemyRow& row) {
    swallow(tick, enemy);
    keep_distance(tick, enemy, row, {0, row.distance.low});
    if (runs_out(enemy.stance_time)) {
        enemy.flurry = 0;
        wind_up(tick, enemy, row.wind_up);
    }
}

void give_back(Tick& tick, Enemy& enemy, const EnemyRow& row) {
    if (enemy.stance == Stance::winding_up) {
        fire_ahead(tick, enemy, row.salvo);
    } else if (enemy.counter > 0) {
        --enemy.counter;
        enemy.facing = toward_target(tick, enemy);
        fire_ahead(tick, enemy, row.second_salvo);
    } else {
        enemy.stance = Stance::moving;
        enemy.move_cooldown = move_of(enemy, row).interval + tick.random().between(0, row.interval_spread);
        return;
    }
    set_stance(enemy, Stance::striking, time_between_returns);
    tick.emit(event_about(EventKind::enemy_attack, enemy));
}

void act(Tick& tick, Enemy& enemy, const EnemyRow& row) {
    const int capacity = std::clamp(move_of(enemy, row).count, 0, most_count);
    enemy.counter = std::clamp(enemy.counter, 0, capacity);
    if (is_gaping(tick.content, enemy)) {
        gape(tick, enemy, row);
        enemy.counter = std::min(enemy.counter, capacity);
    } else if (enemy.stance == Stance::moving) {
        const bool has_line = has_line_to_target(tick, enemy);
        keep_distance(tick, enemy, row, has_line ? row.distance : Span{});
        if (runs_out(enemy.move_cooldown) && has_line && is_target_within(tick, enemy, row.range)) {
            enemy.flurry = gaping;
            set_stance(enemy, Stance::striking, move_of(enemy, row).life);
        }
    } else {
        enemy.velocity = {};
        if (runs_out(enemy.stance_time)) {
            give_back(tick, enemy, row);
        }
    }
}

void warn(const Warner& warner) {
    if (warner.is_winding_up()) {
        warner.salvo(warner.row.salvo);
    }
}

} // namespace

bool is_gaping(const Content& content, const Enemy& enemy) {
    return enemy.type && content[enemy.type].behaviour == Behaviour::skim && enemy.stance == Stance::striking &&
           enemy.flurry == gaping && can_act(enemy);
}

double gaping_reach(const Content& content, const Enemy& enemy) {
    return std::max(move_of(enemy, content[enemy.type]).radius, enemy.radius);
}

const Conduct conducts::skim{Role::shooter, act, warn};

} // namespace meatslicer::sim
