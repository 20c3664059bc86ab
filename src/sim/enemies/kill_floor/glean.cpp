// It lunges for the purse and takes `share` of it, up to `move.count`. Then it runs for the furthest wall, dropping its
// marks behind it, and takes `recovery` to squeeze out. It runs empty-handed at an age of `move.life`, and is never on
// the run for more than `move.interval`. It does no harm by touch.
#include "meatslicer/sim/enemies/kill_floor.hpp"
#include "sim/enemies/conduct.hpp"
#include "sim/enemies/moves.hpp"
#include "sim/modes/mode.hpp"

#include <cmath>

namespace meatslicer::sim {
namespace {

constexpr double arm_length = 8;
constexpr int ticks_between_marks = 26;
constexpr double most_interest = 10;

void take_to_heels(Tick& tick, Enemy& enemy, const EnemyRow& row) {
    const Room& room = tick.world.room();
    const auto doorstep = [&](Side side) { return settle(room, door_position(room.bounds, side), enemy.radius); };
    const auto run_to = [&](Side side) { return distance(doorstep(side), enemy.position); };
    enemy.mark = doorstep(std::ranges::max(core::all_of<Side>(), {}, run_to));
    enemy.flurry = 1;
    enemy.move_cooldown = row.move.interval;
    enemy.stance = Stance::moving;
}

void snatch(Tick& tick, Enemy& enemy, const EnemyRow& row) {
    int& purse = tick.world.purse;
    const int wanted = static_cast<int>(std::ceil(purse * std::clamp(row.share, 0.0, 1.0)));
    // One whose flight was broken off still has what it took before.
    const int taken = std::clamp(std::min(wanted, row.move.count), 0, most_loot - loot_of(enemy));
    enemy.counter = loot_of(enemy) + taken;
    purse -= taken;
    Event event = event_about(EventKind::purse_snatched, enemy);
    event.amount = taken;
    tick.emit(tick.target_of(enemy), event);
    take_to_heels(tick, enemy, row);
}

void stalk_purse(Tick& tick, Enemy& enemy, const EnemyRow& row) {
    if (enemy.stance == Stance::rushing) {
        rush(tick, enemy, row.dash);
        if (is_target_within(tick, enemy, enemy.radius + tick.rules.player.radius + arm_length)) {
            snatch(tick, enemy, row);
        } else if (runs_out(enemy.stance_time)) {
            enemy.stance = Stance::moving;
            enemy.move_cooldown = row.first_delay.high;
        }
    } else if (enemy.stance == Stance::winding_up) {
        enemy.velocity = {};
        enemy.facing = toward_target(tick, enemy);
        if (runs_out(enemy.stance_time)) {
            set_stance(enemy, Stance::rushing, row.dash.time);
            tick.emit(event_about(EventKind::enemy_attack, enemy));
        }
    } else if (enemy.age > row.move.life) {
        take_to_heels(tick, enemy, row);
    } else if (runs_out(enemy.move_cooldown) && is_target_within(tick, enemy, row.range)) {
        wind_up(tick, enemy, row.wind_up);
    } else {
        keep_distance(tick, enemy, row, row.distance);
        const bool zigs = std::fmod(enemy.age + enemy.weave, 1.0) < 0.5;
        sidestep(tick, enemy, zigs ? row.push / 2 : -row.push / 2);
    }
}

void flee(Tick& tick, Enemy& enemy, const EnemyRow& row) {
    if (enemy.stance == Stance::winding_up) {
        if (runs_out(enemy.stance_time)) {
            vanish(tick, static_cast<int>(&enemy - tick.world.enemies.data()));
        }
        return;
    }
    if (runs_out(enemy.move_cooldown) || within(enemy.position, enemy.mark, enemy.radius)) {
        wind_up(tick, enemy, row.recovery);
        return;
    }
    Ways ways_out;
    enemy.facing = route(tick, enemy, enemy.mark, ways_out);
    push_along(tick, enemy, enemy.facing, row.second_push);
    const bool is_clear_of_target = !is_target_within(tick, enemy, row.range);
    if (is_clear_of_target && tick.world.play_ticks % ticks_between_marks == 0) {
        shooter_for(tick, enemy).place(row.marks, enemy.position);
    }
}

void act(Tick& tick, Enemy& enemy, const EnemyRow& row) {
    enemy.touch_cooldown = 1;
    (is_fleeing(enemy) ? flee : stalk_purse)(tick, enemy, row);
}

void die(Tick& tick, Enemy& enemy, const EnemyRow& row) {
    const int loot = loot_of(enemy);
    const int interest = static_cast<int>(std::ceil(loot * std::clamp(row.interest, 0.0, most_interest)));
    tick.mode.spill_purse(tick, enemy.position, loot + interest);
}

} // namespace

const Conduct conducts::glean{.role = Role::supporter, .act = act, .die = die};

} // namespace meatslicer::sim
