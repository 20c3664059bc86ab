#pragma once

#include "meatslicer/app/screen.hpp"

namespace meatslicer::app {

enum class Opening { playing, continued, console };

/// Plays `context.run`, and opens each screen that the run calls for.
ScreenPtr make_play(Opening opening = Opening::playing);

/// Shows the bot at play in `context.run` until a press.
ScreenPtr make_attract_demo();

} // namespace meatslicer::app
