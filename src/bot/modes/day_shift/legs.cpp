#include "bot/modes/day_shift/legs.hpp"

namespace meatslicer::bot {
namespace {

/// Kilograms: what he walks through, and what he will push when there is no other way.
constexpr std::array pushes{3.0, 20.0};
/// Going less far than this is getting nowhere.
constexpr double headway = 14;
/// Of the way to the new direction, each tick: it rounds the corners of the grid.
constexpr double turning = 0.5;

} // namespace

void Legs::set_out(const Observation& seen, Vec2 goal, bool care) {
    goal_ = goal;
    for (const double push : pushes) {
        if (care && ways_.emplace(seen.room, goal, seen.body_radius(), std::span<const sim::Gap>{}, push)
                        .has_way_from(seen.player.position)) {
            return;
        }
    }
    if (!building_) {
        building_ = sim::Room{.bounds = seen.room.bounds, .props = seen.room.props};
    }
    ways_.emplace(*building_, goal, seen.body_radius());
}

Vec2 Legs::stride(const Observation& seen) {
    const Vec2 here = seen.player.position;
    if (within(here, last_place_, headway)) {
        held_up_ += sim::dt;
    } else {
        last_place_ = here;
        held_up_ = 0;
    }
    const std::optional<Vec2> way = ways_ ? ways_->direction_from(here) : std::nullopt;
    const Vec2 wanted = way.value_or(normalized(goal_ - here));
    heading_ = normalized(lerp(heading_, wanted, turning), wanted);
    return heading_;
}

} // namespace meatslicer::bot
