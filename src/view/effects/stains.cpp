#include "meatslicer/view/effects/stains.hpp"

#include "drawing.hpp"

namespace meatslicer::view {

std::size_t Stains::cell_at(Vec2 position) {
    const Vec2 inside = whole_canvas.inset(1).clamp(position);
    return static_cast<std::size_t>(inside.y) / cell_size * columns + static_cast<std::size_t>(inside.x) / cell_size;
}

void Stains::add(const Stain& stain) {
    constexpr int most_layers = 6;
    Cell& cell = cells_[cell_at(stain.position)];
    const bool first_blood = stain.kind == StainKind::blood && !cell.wet;
    if (cell.layers < most_layers) {
        ++cell.layers;
    } else if (stain.kind != StainKind::remains && !first_blood) {
        return;
    }
    cell.wet = cell.wet || first_blood;
    if (list_.size() == capacity) {
        list_.pop_front();
    }
    list_.push_back(stain);
    ++laid_;
}

} // namespace meatslicer::view
