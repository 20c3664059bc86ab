#include "app/run/pilot.hpp"

#include "app/run/aim.hpp"
#include "meatslicer/view/world/camera.hpp"

namespace meatslicer::app {
namespace {

using core::Vec2;

// A stick's tilt sets how far a lob flies.
constexpr double nearest_stick_aim = 90;
constexpr double furthest_stick_aim = 240;
/// With the right stick at rest for this long, the butcher looks where he walks.
constexpr double look_ahead_after = 0.8;
/// Up close he does so sooner, and even in mid-swing, so that one stick is enough.
constexpr double close_look_ahead_after = 0.25;
constexpr double look_ahead_turn = 0.2;

} // namespace

void Pilot::listen(const platform::FrameInput& frame) {
    for (const Action action : core::all_of<Action>()) {
        tapped_[action] = tapped_[action] || bindings_.pressed(action, frame);
    }
}

Vec2 Pilot::stick_aim(const platform::FrameInput& frame, Vec2 move, bool firing, std::optional<double> reach) {
    const double tilt = core::length(frame.right_stick);
    stick_idle_seconds_ = tilt > 0 || (firing && !reach) ? 0 : stick_idle_seconds_ + sim::dt;
    if (tilt > 0) {
        stick_offset_ = frame.right_stick * (core::lerp(nearest_stick_aim, furthest_stick_aim, tilt) / tilt);
    } else if (stick_idle_seconds_ > (reach ? close_look_ahead_after : look_ahead_after) && move != Vec2{}) {
        const double turn = core::wrap_angle(core::angle_of(move) - core::angle_of(stick_offset_));
        stick_offset_ = core::rotated(stick_offset_, turn * look_ahead_turn);
    }
    return reach ? core::normalized(stick_offset_) * *reach : stick_offset_;
}

sim::Input Pilot::input(const platform::FrameInput& frame, const sim::World& world, const sim::Content& content,
                        const sim::Player& player) {
    const auto down = [&](Action action) { return tapped_[action] || bindings_.held(action, frame); };
    const auto axis = [&](Action less, Action more) { return (down(more) ? 1.0 : 0.0) - (down(less) ? 1.0 : 0.0); };
    const Vec2 move =
        frame.left_stick + Vec2{axis(Action::move_left, Action::move_right), axis(Action::move_up, Action::move_down)};

    sim::Input input;
    input.set_move(move);
    input.fire = down(Action::fire) || (settings_.auto_fire && auto_fire_pulls(world, content, player));
    input.sprint = down(Action::dash);
    input.dash = tapped_[Action::dash];
    input.swap = tapped_[Action::swap];
    input.use = tapped_[Action::use];
    input.search = tapped_[Action::search];
    for (int slot = 0; slot < std::ssize(gun_actions); ++slot) {
        input.gun = tapped_[gun_actions[slot]] ? slot + 1 : input.gun;
    }
    input.cycle = (tapped_[Action::next_gun] ? 1 : 0) - (tapped_[Action::previous_gun] ? 1 : 0);
    tapped_ = {};

    const Vec2 position = player.position;
    const Vec2 pointer = frame.pointer + view::camera_at(world);
    const std::optional<Vec2> locked_on = settings_.auto_aim ? auto_aim_point(world, content, player) : std::nullopt;
    const bool on_pad = frame.device == platform::DeviceKind::pad;
    Vec2 aim = locked_on.value_or(pointer);
    if (on_pad) {
        const Vec2 by_stick = position + stick_aim(frame, move, input.fire, fixed_stick_reach(world, content));
        if (!locked_on || frame.right_stick != Vec2{}) {
            aim = settings_.aim_assist ? assisted_aim_point(world, content, player, by_stick) : by_stick;
        }
    }
    aim_offset_ = on_pad || locked_on ? std::optional(aim - position) : std::nullopt;
    is_aiming_ = is_aiming(world, content);
    input.set_aim(aim);
    return input;
}

Vec2 Pilot::crosshair(const platform::FrameInput& frame, Vec2 position) const {
    if (!is_aiming_) {
        return -core::canvas_size;
    }
    return aim_offset_ ? position + *aim_offset_ : frame.pointer;
}

} // namespace meatslicer::app
