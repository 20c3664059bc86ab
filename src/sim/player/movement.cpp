#include "meatslicer/sim/floor/footing.hpp"
#include "sim/items/procs.hpp"
#include "sim/player/player.hpp"

namespace meatslicer::sim {
namespace {

constexpr double stamina_to_start = 0.25;

void sprint(Tick& tick, Player& player, bool wanted) {
    const Sprint& sprint = mode_of(tick.world, tick.content).sprint;
    if (sprint.lasts <= 0) {
        return;
    }
    player.sprinting = wanted && player.stamina > (player.sprinting ? 0 : stamina_to_start);
    // Crossing a cleared room is free.
    if (player.sprinting && !tick.world.room().cleared) {
        count_down(player.stamina, dt / sprint.lasts);
    } else {
        player.stamina = std::min(1.0, player.stamina + dt / sprint.recovers_in);
    }
}

void dash(Tick& tick, Player& player, Vec2 move) {
    const ModeRow& mode = mode_of(tick.world, tick.content);
    const Vec2 from = player.position;
    const Vec2 direction = normalized(move);
    const double reach = walking_speed(player, tick.content) * tick.rules.player.dash_time * mode.dash_reach;
    player.position = slide(tick.world.room(), from, direction * reach, tick.rules.player.radius);
    if (const Footing footing = footing_at(tick.world.room(), player.position); footing.is_slick()) {
        player.velocity = footing.after_dash(direction * walking_speed(player, tick.content));
    }
    player.timers[Timer::dash_recovery] = tick.rules.player.dash_recovery;
    player.timers[Timer::immunity] = std::max(player.timers[Timer::immunity], mode.dash_immunity);
    tick.emit(player, {.kind = EventKind::dashed, .position = player.position, .direction = direction, .target = from});
    on_dash(tick, player, from);
}

double pace(const Tick& tick, const Player& player) {
    if (player.sprinting) {
        return mode_of(tick.world, tick.content).sprint.speed;
    }
    return player.timers[Timer::dash_recovery] > 0 ? tick.rules.player.dash_recovery_pace : 1;
}

} // namespace

Vec2 move_of(const Input& input) {
    const Vec2 move = Vec2{1.0 * input.move_x, 1.0 * input.move_y} / full_tilt;
    return length_squared(move) > 1 ? normalized(move) : move;
}

void take_aim(Player& player, const Input& input) {
    player.aim_point = {1.0 * input.aim_x, 1.0 * input.aim_y};
    player.aim = normalized(player.aim_point - player.position, player.aim);
}

void run_timers(Player& player) {
    for (double& timer : player.timers.values) {
        count_down(timer);
    }
}

void move_player(Tick& tick, Player& player, const Input& input) {
    const Vec2 move = move_of(input);
    player.previous = player.position;
    player.arms.firing = input.fire && player.timers[Timer::panic] == 0;
    if (input.dash && move != Vec2{} && player.timers[Timer::dash_recovery] == 0) {
        dash(tick, player, move);
    }
    sprint(tick, player, input.sprint && move != Vec2{});
    const Vec2 wanted = move * (walking_speed(player, tick.content) * pace(tick, player));
    const Footing footing = footing_at(tick.world.room(), player.position);
    if (footing.is_slick()) {
        player.velocity =
            unblocked(tick.world.room(), player.position, tick.rules.player.radius, player.velocity, wanted);
    }
    player.velocity = footing.steered(player.velocity, wanted);
    player.position = slide(tick.world.room(), player.position, player.velocity * dt, tick.rules.player.radius);
    take_aim(player, input);
}

} // namespace meatslicer::sim
