#pragma once

#include "view/effects/drawing.hpp"

namespace meatslicer::view {

/// Draws an opaque tile over an area that changes in every frame, as `draw_tiled` does. In HD it keeps a sheet of the
/// tile at the canvas's resolution, because copying pixels costs a fraction of sampling them.
class TiledSheet {
public:
    /// Always with the same tile.
    void draw(Painter& painter, Sprite tile, const Rect& area, Vec2 anchor);

private:
    static constexpr double size = 128;

    platform::Layer sheet_{platform::Layer::Kind::opaque, both(size)};
};

} // namespace meatslicer::view
