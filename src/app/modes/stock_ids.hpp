#pragma once

namespace meatslicer::app {

// For help that is printed before any table is read.
inline constexpr const char* stock_mode_ids = "descent, contract, daily_cut or boss_gauntlet";
inline constexpr const char* a_mode_with_butchers = "contract";

} // namespace meatslicer::app
