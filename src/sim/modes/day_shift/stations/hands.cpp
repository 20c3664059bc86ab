#include "sim/modes/day_shift/stations/hands.hpp"

namespace meatslicer::sim::day_shift {
namespace {

/// A stick takes a direction at one tilt and gives it up at a smaller, so that a trembling thumb pushes once.
constexpr double takes_at = 0.6;
constexpr double keeps_to = 0.4;
/// One axis must be this many times the other to win.
constexpr double dominance = 1.2;

constexpr int ticks_before_repeat = 18;
constexpr int ticks_between_repeats = 8;

/// Leaves out the axis that a station has no steps on, so that a diagonal serves there.
Vec2 steering(StationKind kind, Vec2 tilt) {
    if (kind == StationKind::spreadsheet || kind == StationKind::staples) {
        return tilt;
    }
    return kind == StationKind::photocopier ? Vec2{0, tilt.y} : Vec2{tilt.x, 0};
}

std::optional<Side> lean_of(Vec2 tilt, std::optional<Side> last) {
    for (const Side side : {Side::north, Side::east, Side::south, Side::west}) {
        const double along = dot(tilt, outward(side));
        if (along >= takes_at && along >= dominance * std::abs(cross(tilt, outward(side)))) {
            return side;
        }
    }
    return last && dot(tilt, outward(*last)) >= keeps_to ? last : std::nullopt;
}

bool repeats(double leant_for) {
    const long long ticks = std::llround(leant_for * ticks_per_second) - ticks_before_repeat;
    return ticks >= 0 && ticks % ticks_between_repeats == 0;
}

double share_of_tilt(int axis) {
    return std::clamp(1.0 * axis / full_tilt, -1.0, 1.0);
}

} // namespace

Hands read_hands(Sitting& sitting, StationKind kind, const Input& input, bool was_firing) {
    const Vec2 tilt{share_of_tilt(input.move_x), share_of_tilt(input.move_y)};
    const std::optional<Side> lean = lean_of(steering(kind, tilt), sitting.leaning);
    const bool is_new = lean != sitting.leaning;
    sitting.leaning = lean;
    sitting.leant_for = is_new || !lean ? 0 : sitting.leant_for + dt;
    return {.tilt = tilt,
            .push = is_new ? lean : std::nullopt,
            .step = is_new || repeats(sitting.leant_for) ? lean : std::nullopt,
            .holds_up = -tilt.y >= takes_at,
            .holds_fire = input.fire,
            .presses_fire = input.fire && !was_firing,
            .presses_use = input.use};
}

} // namespace meatslicer::sim::day_shift
