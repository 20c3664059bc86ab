#pragma once

namespace meatslicer::app {

// For help that is printed before any table is read.
inline constexpr const char* stock_mode_ids =
    "descent, contract, daily_cut, boss_gauntlet, day_shift, audit, clear_out or against_the_clock";
inline constexpr const char* a_mode_with_butchers = "contract";
inline constexpr const char* a_mode_with_sites = "day_shift";

} // namespace meatslicer::app
