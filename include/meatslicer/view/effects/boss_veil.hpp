#pragma once

#include "meatslicer/core/geometry.hpp"

#include <optional>

namespace meatslicer::view {

/// Thins the player's effects over a boss's picture. It is an oval with a soft edge, so that no box shows.
class BossVeil {
public:
    /// With no boss it thins nothing.
    BossVeil() = default;
    BossVeil(const core::Rect& picture, double thinnest) : picture_(picture), thinnest_(thinnest) {}

    /// From 0 to 1: how far something that reaches `reach` from `at` lies over the boss.
    double cover(core::Vec2 at, double reach = 0) const;
    double opacity(core::Vec2 at, double reach = 0) const;
    /// The opacity at which effects of this area, in canvas pixels, leave the boss in plain sight.
    double opacity_for(double area) const;
    const std::optional<core::Rect>& picture() const { return picture_; }

private:
    std::optional<core::Rect> picture_;
    double thinnest_ = 1;
};

} // namespace meatslicer::view
