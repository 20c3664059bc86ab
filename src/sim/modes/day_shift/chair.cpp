#include "sim/modes/day_shift/chair.hpp"

#include "sim/bodies/bodies.hpp"
#include "sim/modes/day_shift/deed.hpp"
#include "sim/modes/day_shift/space.hpp"
#include "sim/player/player.hpp"

namespace meatslicer::sim::day_shift {
namespace {

/// Below this speed he can turn the chair with his feet.
constexpr double walking_pace = 40;

void steer(Tick& tick, Ride& ride, Body& chair, Vec2 wanted) {
    const ChairRules& rules = tick.rules.day_shift.chair;
    count_down(ride.rest);
    if (wanted == Vec2{}) {
        return;
    }
    const double off = core::atan2(cross(ride.facing, wanted), dot(ride.facing, wanted));
    const double most = length(chair.velocity) < walking_pace ? core::tau : rules.turn * dt;
    ride.facing = normalized(rotated(ride.facing, std::clamp(off, -most, most)));
    if (ride.rest > 0) {
        return;
    }
    ride.rest = rules.rest;
    const Vec2 way = rotated(ride.facing, tick.random().spread(rules.wobble));
    shove(chair, way * (chair.mass * rules.shove));
    if (length(chair.velocity) > rules.top_speed) {
        chair.velocity = normalized(chair.velocity) * rules.top_speed;
    }
    report(tick, deeds::chair_shoved, {.position = chair.position, .direction = way});
}

void end_ride(Tick& tick, Vec2 spot) {
    Player& player = butcher(tick);
    state_of(tick.world).worker.ride.reset();
    player.position = spot;
    player.velocity = {};
    report(tick, deeds::dismounted);
}

} // namespace

void mount(Tick& tick, int index) {
    Player& player = butcher(tick);
    Body& chair = tick.world.room().bodies.list[index];
    state_of(tick.world).worker.ride = Ride{chair.id, normalized(chair.position - player.position)};
    chair.owner = player.index;
    player.position = chair.position;
    player.sprinting = false;
    report(tick, deeds::mounted);
}

void dismount(Tick& tick) {
    const std::optional<Ride>& ride = state_of(tick.world).worker.ride;
    const Body* chair = ride ? tick.world.room().bodies.find(ride->chair) : nullptr;
    if (chair == nullptr) {
        return;
    }
    const double radius = tick.rules.player.radius;
    const double clearance = chair->outline().round ? chair->half.x : length(chair->half);
    if (const std::optional<Vec2> spot = space_beside(tick, {Rect::around({}, {radius, radius}), true}, clearance)) {
        end_ride(tick, *spot);
    } else {
        report(tick, deeds::refused);
    }
}

void ride(Tick& tick, const Input& input) {
    Player& player = butcher(tick);
    std::optional<Ride>& ride = state_of(tick.world).worker.ride;
    Bodies& bodies = tick.world.room().bodies;
    if (Body* chair = ride ? bodies.find(ride->chair) : nullptr) {
        steer(tick, *ride, *chair, move_of(input));
    }
    // With his feet off the floor he neither pushes bodies nor stops them.
    const auto standing = std::exchange(tick.players, {});
    move_bodies(tick);
    tick.players = standing;
    if (const Body* chair = ride ? bodies.find(ride->chair) : nullptr) {
        player.previous = std::exchange(player.position, chair->position);
        player.velocity = chair->velocity;
    }
    take_aim(player, input);
}

void fall_off_broken_chair(Tick& tick) {
    const std::optional<Ride>& ride = state_of(tick.world).worker.ride;
    if (ride && tick.world.room().bodies.find(ride->chair) == nullptr) {
        end_ride(tick, settle(tick.world.room(), butcher(tick).position, tick.rules.player.radius));
    }
}

} // namespace meatslicer::sim::day_shift
