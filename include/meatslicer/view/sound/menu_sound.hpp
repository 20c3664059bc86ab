#pragma once

#include "meatslicer/core/fields.hpp"

namespace meatslicer::view {

// Each plays `sfx/menu_<name>`. The less obvious:
//   move    the focus moved                      slide   one notch of a slider or the dial
//   deny    nothing to spend, or nothing to do   arm     the first press of "press again to confirm"
//   tally   one line of the run report           rank    a stamp comes down
// clang-format off
MEATSLICER_ENUM(MenuSound,
    move, confirm, back, deny, toggle, slide, page, type, arm, pause, resume, start_run, tally, rank, new_best, notice)
// clang-format on

} // namespace meatslicer::view
