#pragma once

#include "meatslicer/core/geometry.hpp"

/// The stretches of the screen's edge that are neither floor nor door in any room that fits the screen.
namespace meatslicer::view::places {

inline constexpr core::Rect top_left{2, 2, 412, 46};
inline constexpr core::Rect top_right{548, 2, 958, 46};
inline constexpr core::Rect bottom_left{2, 594, 412, 638};
inline constexpr core::Rect bottom_right{548, 594, 958, 638};
inline constexpr core::Rect upper_left{0, 48, 48, 224};
/// Below the map at its tallest.
inline constexpr core::Rect upper_right{913, 91, 960, 224};
inline constexpr core::Rect lower_left{0, 414, 48, 592};
inline constexpr core::Rect lower_right{914, 414, 958, 592};

/// The part of `top_right` that the map leaves, for toasts.
inline constexpr core::Rect news{top_right.left, top_right.top, 836, top_right.bottom};

} // namespace meatslicer::view::places
