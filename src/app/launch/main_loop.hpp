#pragma once

#include "app/launch/stopwatch.hpp"
#include "meatslicer/app/app.hpp"

namespace meatslicer::app {

/// Runs frames against the clock until the game quits, and does what the script flags ask for.
void run_main_loop(App& app, const Options& options, const Stopwatch& since_launch);

} // namespace meatslicer::app
