#pragma once

#include "app/launch/stopwatch.hpp"
#include "meatslicer/app/app.hpp"

#include <filesystem>
#include <optional>
#include <string>
#include <utility>
#include <vector>

// The JSON that scripts read.
namespace meatslicer::app {

/// `--status`. With an empty path it does nothing.
class StatusFile {
public:
    explicit StatusFile(std::filesystem::path file) : file_(std::move(file)) {}

    /// Writes if the screen has changed or the file has grown stale.
    void keep_fresh(App& app);
    void write(App& app);

private:
    std::filesystem::path file_;
    std::string last_screen_;
    Stopwatch since_written_;
};

/// `--bench`.
class BenchReport {
public:
    void add_frame(App& app, double seconds, double processor_seconds);
    std::string json(App& app) const;

    double startup_seconds = 0;

private:
    std::vector<double> frame_ms_;
    std::vector<double> cpu_ms_;
    std::vector<double> door_cpu_ms_;
    std::vector<double> effects_ms_;
    std::vector<double> draw_calls_;
    /// The floor and room of the frame before.
    std::optional<std::pair<int, int>> place_;
};

} // namespace meatslicer::app
