#pragma once

#include "meatslicer/sim/modes/day_shift/rules.hpp"

#include <fmt/format.h>

// However long a shift lasts, the clock on the wall makes it nine to five.
namespace meatslicer::view::site_hud {

inline constexpr double opening_hour = 9;
inline constexpr double closing_hour = 17;

inline double office_hour(const sim::day_shift::DayShiftRules& rules, double time_left) {
    return core::lerp(closing_hour, opening_hour, std::clamp(time_left / rules.shift.length, 0.0, 1.0));
}

/// "14:05".
inline std::string time_of_day(const sim::day_shift::DayShiftRules& rules, double time_left) {
    constexpr double rounding_error = 1e-6;
    const int minutes = static_cast<int>(office_hour(rules, time_left) * 60 + rounding_error);
    return fmt::format("{}:{:02}", minutes / 60, minutes % 60);
}

} // namespace meatslicer::view::site_hud
