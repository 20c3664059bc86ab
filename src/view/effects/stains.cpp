#include "meatslicer/view/effects/stains.hpp"

#include "drawing.hpp"

namespace meatslicer::view {

Stains::Stains(Vec2 extent)
    : extent_(extent), columns_(static_cast<std::size_t>(extent.x) / cell_size + 1),
      cells_(columns_ * (static_cast<std::size_t>(extent.y) / cell_size + 1)) {}

std::size_t Stains::cell_at(Vec2 position) const {
    const Vec2 inside = Rect::spanning({}, extent_).inset(1).clamp(position);
    return static_cast<std::size_t>(inside.y) / cell_size * columns_ + static_cast<std::size_t>(inside.x) / cell_size;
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
