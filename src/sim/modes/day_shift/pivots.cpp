#include "sim/modes/day_shift/pivots.hpp"

#include "meatslicer/sim/modes/day_shift/day_shift.hpp"
#include "sim/bodies/bodies.hpp"

namespace meatslicer::sim::day_shift {
namespace {

/// The pull toward the pivot, in pixels a second, each second, for each pixel away from it.
constexpr double stiffness = 30;
/// Within this it is left to friction, so that it comes to rest.
constexpr double plumb = 2;
/// Past this the chain is taut.
constexpr double chain = 56;

} // namespace

void hang_from_pivots(World& world) {
    for (const Body& body : world.room().bodies.list) {
        if (body.kind == BodyKind::hung) {
            state_of(world).pivots.push_back({body.id, body.position});
        }
    }
}

void swing_on_pivots(Tick& tick) {
    for (const Pivot& pivot : state_of(tick.world).pivots) {
        Body* body = tick.world.room().bodies.find(pivot.body);
        if (body == nullptr || within(body->position, pivot.position, plumb)) {
            continue;
        }
        const Vec2 offset = body->position - pivot.position;
        const Vec2 outward = normalized(offset);
        const double jerk = length(offset) > chain ? std::max(0.0, dot(body->velocity, outward)) : 0;
        shove(*body, (offset * (stiffness * dt) + outward * jerk) * -body->mass);
    }
}

} // namespace meatslicer::sim::day_shift
