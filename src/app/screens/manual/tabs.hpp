#pragma once

#include "app/screens/manual/page.hpp"

#include <optional>

namespace meatslicer::app::manual {

/// Draws a tab for each page. Where they would not fit, each chapter but the open one has a single tab. Returns the
/// page of the one that was clicked.
std::optional<int> draw_tabs(Ui& ui, const platform::FrameInput& input, Rect strip, const Pages& pages, int open);

} // namespace meatslicer::app::manual
