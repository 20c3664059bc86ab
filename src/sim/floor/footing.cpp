#include "meatslicer/sim/floor/footing.hpp"

#include "meatslicer/sim/floor/cover.hpp"

namespace meatslicer::sim {
namespace {

/// Of the rate at which a player turns.
constexpr double glide_drag = 0.5;
constexpr double dash_carry = 1.4;

} // namespace

Vec2 Footing::steered(Vec2 velocity, Vec2 wanted) const {
    return is_slick() ? lerp(velocity, wanted * pace, grip * grip * (wanted == Vec2{} ? glide_drag : 1)) : wanted;
}

Vec2 Footing::after_dash(Vec2 walk) const {
    return walk * (pace * dash_carry);
}

Footing footing_at(const Room& room, Vec2 point) {
    Footing footing;
    for (const Slick& slick : room.slicks) {
        if (slick.grip < footing.grip && slick.area.contains(point)) {
            footing = {slick.grip, slick.pace};
        }
    }
    return footing;
}

Vec2 unblocked(const Room& room, Vec2 position, double radius, Vec2 velocity, Vec2 wanted) {
    const Vec2 free = (slide(room, position, velocity * dt, radius) - position) / dt;
    return length_squared(free) < length_squared(velocity) && dot(velocity - free, wanted) <= 0 ? free : velocity;
}

} // namespace meatslicer::sim
