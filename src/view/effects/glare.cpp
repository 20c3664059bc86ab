#include "meatslicer/view/effects/glare.hpp"

#include "drawing.hpp"

namespace meatslicer::view {

template <class Visit>
void Glare::for_each_cell(const Rect& box, Visit visit) const {
    const Vec2 first = whole_canvas.clamp(Vec2{box.left, box.top} - camera_);
    const Vec2 last = whole_canvas.clamp(Vec2{box.right, box.bottom} - camera_);
    if (!(first.x < last.x && first.y < last.y)) {
        return;
    }
    const auto shared = [](int index, double from, double to) {
        return std::min(to, (index + 1) * cell) - std::max(from, index * cell);
    };
    for (int row = static_cast<int>(first.y / cell); row * cell < last.y; ++row) {
        for (int column = static_cast<int>(first.x / cell); column * cell < last.x; ++column) {
            visit(row * columns + column, shared(column, first.x, last.x) * shared(row, first.y, last.y));
        }
    }
}

void Glare::add(Vec2 at, double area) {
    for_each_cell(Rect::around(at, both(std::sqrt(area) / 2)),
                  [this](int index, double pixels) { filled_[index] += pixels; });
}

void Glare::add_line(Vec2 from, Vec2 to, double width) {
    constexpr double most_steps = 100;
    const double length = core::distance(from, to);
    const int steps = 1 + static_cast<int>(std::min(most_steps, length / cell));
    for (int step = 0; step < steps; ++step) {
        add(core::lerp(from, to, (step + 0.5) / steps), width * length / steps);
    }
}

double Glare::over(const Rect& picture) const {
    double covered = 0;
    for_each_cell(picture,
                  [&](int index, double pixels) { covered += pixels * saturate(filled_[index] / (cell * cell)); });
    return covered / std::max(1.0, picture.width() * picture.height());
}

} // namespace meatslicer::view
