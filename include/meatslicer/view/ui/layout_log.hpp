#pragma once

#include "meatslicer/core/geometry.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace meatslicer::view {

/// What one frame showed, for tests to read and to work.
struct LayoutLog {
    struct Text {
        std::string text;
        /// What the whole text needs, and what it was given.
        core::Rect extent;
        core::Rect box;
        bool legible = true;
    };
    struct Widget {
        std::string id;
        core::Rect box;
        bool focused = false;
    };
    struct Picture {
        std::string sprite;
        core::Rect extent;
    };

    std::vector<Text> texts;
    /// Those that were fitted to a box.
    std::vector<Picture> pictures;
    std::vector<core::Rect> panels;
    std::vector<Widget> widgets;

    /// One line for each text that leaves its box or the canvas or lacks a glyph or lies on an icon, and for each pair
    /// of texts or widgets that overlap.
    std::vector<std::string> faults() const;
    bool shows(std::string_view words) const;
};

} // namespace meatslicer::view
