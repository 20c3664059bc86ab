#include "sim/items/procs.hpp"
#include "sim/player/player.hpp"

namespace meatslicer::sim {
namespace {

constexpr double stamina_to_start = 0.25;

void aim(Player& player, const Input& input) {
    player.aim_point = {1.0 * input.aim_x, 1.0 * input.aim_y};
    player.aim = normalized(player.aim_point - player.position, player.aim);
}

void sprint(Tick& tick, bool wanted) {
    const Sprint& sprint = mode_of(tick.world, tick.content).sprint;
    if (sprint.lasts <= 0) {
        return;
    }
    Player& player = tick.player;
    player.sprinting = wanted && player.stamina > (player.sprinting ? 0 : stamina_to_start);
    // Crossing a cleared room is free.
    if (player.sprinting && !tick.world.room().cleared) {
        count_down(player.stamina, dt / sprint.lasts);
    } else {
        player.stamina = std::min(1.0, player.stamina + dt / sprint.recovers_in);
    }
}

void dash(Tick& tick, Vec2 move) {
    Player& player = tick.player;
    const ModeRow& mode = mode_of(tick.world, tick.content);
    const Vec2 from = player.position;
    const Vec2 direction = normalized(move);
    const double reach = walking_speed(tick.world, tick.content) * tick.rules.player.dash_time * mode.dash_reach;
    player.position = slide(tick.world.room(), from, direction * reach, tick.rules.player.radius);
    player.timers[Timer::dash_recovery] = tick.rules.player.dash_recovery;
    player.timers[Timer::immunity] = std::max(player.timers[Timer::immunity], mode.dash_immunity);
    tick.emit({.kind = EventKind::dashed, .position = player.position, .direction = direction, .target = from});
    on_dash(tick, from);
}

double pace(const Tick& tick) {
    if (tick.player.sprinting) {
        return mode_of(tick.world, tick.content).sprint.speed;
    }
    return tick.player.timers[Timer::dash_recovery] > 0 ? tick.rules.player.dash_recovery_pace : 1;
}

} // namespace

Vec2 move_of(const Input& input) {
    const Vec2 move = Vec2{1.0 * input.move_x, 1.0 * input.move_y} / full_tilt;
    return length_squared(move) > 1 ? normalized(move) : move;
}

void run_timers(Tick& tick) {
    Player& player = tick.player;
    const bool fighting = !tick.world.room().cleared;
    for (const Timer timer : core::all_of<Timer>()) {
        // A power-up is found behind a wall, far from any use, so it waits for the next fight.
        const bool is_power_up = timer == Timer::berserk || timer == Timer::invulnerable || timer == Timer::soul_fade;
        if (fighting || !is_power_up) {
            count_down(player.timers[timer]);
        }
    }
    if (player.hp > player.max_hp && player.timers[Timer::soul_fade] == 0) {
        --player.hp;
        player.timers[Timer::soul_fade] = tick.rules.contract.soul_fade;
    }
}

void move_player(Tick& tick, const Input& input) {
    Player& player = tick.player;
    const Vec2 move = move_of(input);
    player.previous = player.position;
    player.arms.firing = input.fire && player.timers[Timer::panic] == 0;
    if (input.dash && move != Vec2{} && player.timers[Timer::dash_recovery] == 0) {
        dash(tick, move);
    }
    sprint(tick, input.sprint && move != Vec2{});
    player.velocity = move * (walking_speed(tick.world, tick.content) * pace(tick));
    player.position = slide(tick.world.room(), player.position, player.velocity * dt, tick.rules.player.radius);
    aim(player, input);
}

} // namespace meatslicer::sim
