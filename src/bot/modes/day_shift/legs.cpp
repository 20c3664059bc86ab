#include "bot/modes/day_shift/legs.hpp"

namespace meatslicer::bot {
namespace {

/// Kilograms: what he walks through, and what he will push when there is no other way.
constexpr std::array pushes{3.0, 20.0};
/// Going less far than this is getting nowhere.
constexpr double headway = 14;
/// Of the way to the new direction, each tick: it rounds the corners of the grid.
constexpr double turning = 0.5;

/// The nearest place to stand from which the goal can be seen. The way to the goal itself may end behind a wall.
Vec2 approach_to(const Observation& seen, Vec2 goal) {
    constexpr int directions = 16;
    const double radius = seen.body_radius();
    const auto serves = [&](Vec2 spot) {
        return seen.room.bounds.inset(radius).contains(spot) &&
               std::ranges::none_of(seen.room.props, [&](const sim::Prop& prop) {
                   return gap_to(prop.outline(), spot) < radius ||
                          (!prop.area.contains(goal) && sim::enter(prop.outline(), 0, spot, goal));
               });
    };
    if (serves(goal)) {
        return goal;
    }
    for (const double away : {24, 44, 60}) {
        for (int turn = 0; turn < directions; ++turn) {
            if (const Vec2 spot = goal + core::heading(core::tau * turn / directions) * away; serves(spot)) {
                return spot;
            }
        }
    }
    return goal;
}

} // namespace

void Legs::set_out(const Observation& seen, Vec2 place, bool care) {
    const Vec2 goal = goal_ = approach_to(seen, place);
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
