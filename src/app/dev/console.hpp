#pragma once

#include "meatslicer/app/screen.hpp"

#include <string>
#include <vector>

namespace meatslicer::app {

/// What outlasts one opening of the console.
struct ConsoleMemory {
    struct Line {
        enum class Kind { typed, answer, error };
        Kind kind;
        std::string text;
    };

    std::vector<Line> lines;
    std::vector<std::string> history;
};

/// Holds `context.run` still while it is open. Keeps a reference to `memory`.
ScreenPtr make_console(ConsoleMemory& memory);

} // namespace meatslicer::app
