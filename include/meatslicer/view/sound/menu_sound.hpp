#pragma once

namespace meatslicer::view {

enum class MenuSound {
    move,    ///< The focus moved, by key or by pointer.
    confirm, ///< A button was pressed.
    back,
    deny,   ///< Nothing to spend, or nothing to do.
    toggle, ///< A switch, a tab or a jukebox button.
    slide,  ///< One notch of a slider or the dial.
    page,   ///< A page of the manual.
    type,   ///< A letter in a text field.
    arm,    ///< The first press of "press again to confirm".
    pause,
    resume,
    start_run,
    draft_open,
    draft_pick,
    draft_reroll,
    tally,    ///< One line of the run report counts up.
    rank,     ///< The rank is stamped.
    new_best, ///< NEW BEST CUT.
    notice,   ///< A message appears.
};

} // namespace meatslicer::view
