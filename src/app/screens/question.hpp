#pragma once

#include "meatslicer/app/context.hpp"
#include "meatslicer/app/screen.hpp"

namespace meatslicer::app {

/// For this long a screen that can cost the player something ignores presses: the second half of a double click, or of
/// a bounce on Enter, was meant for the screen before.
inline constexpr double double_press_seconds = 0.5;

/// Asks before `request` takes the place of its mode's suspended run.
ScreenPtr make_abandon_question(const RunRequest& request, const storage::RunSummary& run);
/// Asks before `request` spends the day's scored try.
ScreenPtr make_daily_question(const RunRequest& request);
/// Asks before leaving while a write is failing.
ScreenPtr make_unsaved_question(const std::string& cause);
ScreenPtr make_reset_question();
/// Offers every suspended run.
ScreenPtr make_suspended_list(const Context& context);

} // namespace meatslicer::app
