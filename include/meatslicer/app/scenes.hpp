#pragma once

#include "meatslicer/app/context.hpp"
#include "meatslicer/app/screen.hpp"

#include <functional>
#include <string>
#include <vector>

namespace meatslicer::app {

struct Scene {
    std::string name;
    /// Stages the run, if there is one, and gives the stack of screens from the bottom up.
    std::function<std::vector<ScreenPtr>(Context&)> open;
};

/// Every screen and manual page, and a fight for each theme, boss, weapon, room type and layout in these tables.
std::vector<Scene> all_scenes(const sim::Content& content);

/// A theme's or a boss's own id works too. Throws storage::Error, with a suggestion.
Scene find_scene(const sim::Content& content, std::string_view name);

} // namespace meatslicer::app
