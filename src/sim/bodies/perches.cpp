// Things that stand on other things: a mug on a desk, a pyramid in a tray.
#include "sim/bodies/bodies.hpp"

namespace meatslicer::sim {
namespace {

/// `BodyRules::fall_speed` is gained in a drop from this high.
constexpr double desk_height = 26;
constexpr int supports_needed = 4;
/// In radii. The four under a fruit lie at the square root of two.
constexpr double support_reach = 1.6;

/// The body on the floor that a point lies over, or null. Of two, the one with this id.
const Body* body_under(const Bodies& bodies, Vec2 point, int preferred) {
    const Body* under = nullptr;
    bodies.near(Rect::around(point, {}), [&](int index) {
        const Body& body = bodies.list[index];
        if (body.is_on_floor() && gap_to(body.outline(), point) <= 0 && (under == nullptr || body.id == preferred)) {
            under = &body;
        }
    });
    return under;
}

/// Returns whether any has moved.
bool carry_riders(Bodies& bodies) {
    bool moved = false;
    for (const Body& holder : bodies.list) {
        if (!holder.thing || !holder.is_on_floor() || holder.position == holder.previous) {
            continue;
        }
        for (Body& rider : bodies.list) {
            if (rider.perch.holder == holder.id) {
                rider.position += holder.position - holder.previous;
                moved = true;
            }
        }
    }
    return moved;
}

void drop(Tick& tick, int index) {
    Body& body = tick.world.room().bodies.list[index];
    const double gained = core::squared(tick.rules.bodies.fall_speed) * body.perch.height / desk_height;
    body.perch = {};
    body.asleep = false;
    crash(tick, index, std::sqrt(length_squared(body.velocity) + gained), body.velocity, body.owner);
}

/// Toward the gap, all the way to the bottom layer.
void tumble_if_unsupported(Tick& tick, Body& body, const Body& holder) {
    const Bodies& bodies = tick.world.room().bodies;
    const Perch below{holder.id, body.perch.layer - 1};
    const double reach = body.half.x * support_reach;
    int supports = 0;
    Vec2 lean;
    bodies.near(Rect::around(body.position, {reach, reach}), [&](int index) {
        const Body& other = bodies.list[index];
        if (other.perch.is_level_with(below) && within(other.position, body.position, reach)) {
            ++supports;
            lean += body.position - other.position;
        }
    });
    if (supports < supports_needed) {
        const Vec2 way = normalized(lean, normalized(body.position - holder.position));
        shove(body, way * (body.mass * tick.rules.bodies.tumble_speed * std::sqrt(body.perch.layer)));
        body.perch = {holder.id, 0, tick.content[holder.thing].top};
    }
}

/// Returns whether it has been moved.
bool find_footing(Tick& tick, int index) {
    Bodies& bodies = tick.world.room().bodies;
    Body& body = bodies.list[index];
    const Body* under = body_under(bodies, body.position, body.perch.holder);
    const double top = under != nullptr && under->thing ? tick.content[under->thing].top : 0;
    if (top > 0 && under->id != body.perch.holder) {
        body.perch = {under->id, 0, top};
    } else if (top > 0 && body.perch.layer > 0) {
        tumble_if_unsupported(tick, body, *under);
    } else if (top == 0) {
        const Body* holder = bodies.find(body.perch.holder);
        // There is no space to fall between a desk and its partition.
        if (under != nullptr && holder != nullptr && gap_to(holder->outline(), body.previous) <= 0) {
            const Vec2 velocity = std::exchange(body.velocity, {});
            body.position = body.previous;
            crash(tick, index, length(velocity), velocity, body.owner);
            return true;
        }
        drop(tick, index);
    }
    return false;
}

} // namespace

void settle_perches(Tick& tick) {
    Room& room = tick.world.room();
    Bodies& bodies = room.bodies;
    if (std::ranges::all_of(bodies.list, &Body::is_on_floor)) {
        return;
    }
    if (carry_riders(bodies)) {
        for (Body& body : bodies.list) {
            body.position = room.bounds.clamp(body.position);
        }
        bodies.sort();
    }
    bool moved = false;
    for (int index = 0; index < std::ssize(bodies.list); ++index) {
        moved = (!bodies.list[index].is_on_floor() && find_footing(tick, index)) || moved;
    }
    if (moved) {
        bodies.sort();
    }
}

} // namespace meatslicer::sim
