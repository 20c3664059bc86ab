#pragma once

#include "fixtures.hpp"

#include <span>

namespace meatslicer::view {

/// The slicks that never melt, with a crust of rime wherever one meets dry floor. It is slow: paint it once.
void paint_sheet_ice(Painter& painter, const Rect& bounds, std::span<const sim::Slick> slicks);

} // namespace meatslicer::view
