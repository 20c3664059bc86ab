#pragma once

#include "app/launch/stopwatch.hpp"
#include "meatslicer/app/app.hpp"

namespace meatslicer::app {

/// Where `--dump-frames` puts a frame. They count from 1.
std::filesystem::path frame_file(const Options& options, long frame);

/// Runs frames against the clock until the game quits, and does what the script flags ask for.
void run_main_loop(App& app, const Options& options, const Stopwatch& since_launch);

} // namespace meatslicer::app
