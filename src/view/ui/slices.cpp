#include "view/ui/slices.hpp"

#include <algorithm>
#include <cmath>

namespace meatslicer::view {
namespace {

/// Calls `piece(source_start, target_start, length)` for the cap, each repeat and the far cap along one axis.
template <class Piece>
void cut(double source_from, double source_to, double from, double to, double border, const Piece& piece) {
    const double cap = std::min(border, (to - from) / 2);
    const double period = source_to - source_from - 2 * border;
    piece(source_from, from, cap);
    const int repeats = period > 0 ? static_cast<int>(std::ceil((to - from - 2 * cap) / period)) : 0;
    for (int index = 0; index < repeats; ++index) {
        const double start = from + cap + index * period;
        piece(source_from + border, start, std::min(period, to - cap - start));
    }
    piece(source_to - cap, to - cap, cap);
}

} // namespace

void draw_sliced(platform::Painter& painter, platform::Sprite sprite, const core::Rect& area, double border,
                 platform::Color tint) {
    using core::Rect;
    const Rect source = painter.sprites().bounds(sprite);
    const Rect whole{std::round(area.left), std::round(area.top), std::round(area.right), std::round(area.bottom)};
    cut(source.top, source.bottom, whole.top, whole.bottom, border, [&](double source_y, double y, double height) {
        cut(source.left, source.right, whole.left, whole.right, border, [&](double source_x, double x, double width) {
            painter.part(sprite, Rect::sized(source_x, source_y, width, height), Rect::sized(x, y, width, height),
                         tint);
        });
    });
}

} // namespace meatslicer::view
