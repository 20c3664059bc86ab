#include "app/launch/main_loop.hpp"

#include "app/launch/reports.hpp"
#include "meatslicer/platform/system.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <thread>

namespace meatslicer::app {
namespace {

namespace fs = std::filesystem;

constexpr int bench_warm_up_frames = 300;
constexpr int bench_timed_frames = 1800;
constexpr double resting_frame_seconds = 0.2;
/// With nobody there to close the window, a screenshot alone waits for a screen to ease in.
constexpr int unwatched_screenshot_frames = 60;

/// Vsync may be on while nothing waits for it, so the game keeps its own limit.
class Limiter {
public:
    void wait(double frames_a_second) {
        const Stopwatch::Clock::time_point now = Stopwatch::Clock::now();
        // Counting from the last deadline keeps the rate exact; a late frame is not made up for.
        deadline_ = std::max(now, deadline_ + Stopwatch::duration_of(1 / frames_a_second));
        std::this_thread::sleep_until(deadline_);
    }

private:
    Stopwatch::Clock::time_point deadline_ = Stopwatch::Clock::now();
};

void save_picture(App& app, const fs::path& file, std::string_view flag) {
    try {
        platform::save_png(app.window().capture(), file);
    } catch (const std::runtime_error& error) {
        throw BadFlag(fmt::format("{}: {}", flag, error.what()));
    }
}

/// Zero for no limit.
double frame_rate_limit(App& app, const Options& options) {
    const int cap = app.context().settings.frame_cap;
    return options.max_fps ? *options.max_fps : cap > 0 ? cap : app.window().natural_frame_rate();
}

std::optional<int> frames_to_run(App& app, const Options& options) {
    if (options.quit_after) {
        return std::max(*options.quit_after, 1);
    }
    if (!options.bench.empty()) {
        return bench_warm_up_frames + bench_timed_frames;
    }
    const bool unwatched = !options.screenshot.empty() && !app.window().is_on_a_display() && options.status.empty();
    return unwatched ? std::optional(unwatched_screenshot_frames) : std::nullopt;
}

} // namespace

fs::path frame_file(const Options& options, long frame) {
    return options.dump_frames / fmt::format("frame_{:06}.png", frame);
}

void run_main_loop(App& app, const Options& options, const Stopwatch& since_launch) {
    const bool benchmarking = !options.bench.empty();
    // Pictures that nobody watches being made come at one tick a frame, so that they are the same every time.
    const bool lockstep = benchmarking || !options.dump_frames.empty() ||
                          (!options.screenshot.empty() && !app.window().is_on_a_display() && !options.max_fps);
    const std::optional<int> last_frame = frames_to_run(app, options);
    const int warm_up_frames = last_frame.value_or(0) > bench_warm_up_frames ? bench_warm_up_frames : 0;
    StatusFile status(options.status);
    BenchReport bench;
    Limiter limiter;
    Stopwatch since_frame;
    for (long frame = 1; !app.has_quit() && (!last_frame || frame <= *last_frame); ++frame) {
        const double seconds = since_frame.lap();
        const double used_before = platform::thread_seconds();
        app.frame(lockstep ? sim::dt : seconds);
        if (benchmarking && frame > warm_up_frames) {
            bench.add_frame(app, since_frame.seconds(), platform::thread_seconds() - used_before);
        }
        if (frame == 1) {
            bench.startup_seconds = since_launch.seconds();
        }
        status.keep_fresh(app);
        if (!options.dump_frames.empty()) {
            save_picture(app, frame_file(options, frame), "--dump-frames");
        }
        const double limit = lockstep ? 0 : frame_rate_limit(app, options);
        if (limit > 0) {
            limiter.wait(limit);
        }
        // A count of frames stands for a length of time only at the full rate.
        if (!lockstep && !last_frame && app.is_resting()) {
            app.window().wait_for_event(resting_frame_seconds - since_frame.seconds());
        }
    }
    status.write(app);
    if (!options.screenshot.empty()) {
        save_picture(app, options.screenshot, "--screenshot");
    }
    if (benchmarking) {
        fmt::print("{}\n", bench.json(app));
    }
}

} // namespace meatslicer::app
