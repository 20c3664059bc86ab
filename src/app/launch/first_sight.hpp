#pragma once

#include "meatslicer/app/options.hpp"
#include "meatslicer/app/scenes.hpp"
#include "meatslicer/storage/playback.hpp"

namespace meatslicer::app {

/// All that can be found wrong with the flags and files, gathered before a window opens.
struct FirstSight {
    /// Throws BadFlag or storage::Error.
    FirstSight(const Options& options, const sim::Content& content);

    RunRequest request;
    std::optional<Scene> scene;
    std::optional<storage::Playback> replay;
};

/// What the flags ask of every run of this launch.
sim::RunSetup aids_from(const Options& options);

} // namespace meatslicer::app
