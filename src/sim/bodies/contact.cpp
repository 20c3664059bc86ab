#include "sim/bodies/contact.hpp"

namespace meatslicer::sim {
namespace {

std::optional<Overlap> boxes(const Rect& first, const Rect& second) {
    const Vec2 apart = second.centre() - first.centre();
    const double across = (first.width() + second.width()) / 2 - std::abs(apart.x);
    const double down = (first.height() + second.height()) / 2 - std::abs(apart.y);
    if (across <= 0 || down <= 0) {
        return std::nullopt;
    }
    return across < down ? Overlap{{apart.x < 0 ? -1.0 : 1.0, 0}, across}
                         : Overlap{{0, apart.y < 0 ? -1.0 : 1.0}, down};
}

/// Two points that must stay `reach` apart.
std::optional<Overlap> points(Vec2 first, Vec2 second, double reach) {
    if (length_squared(second - first) >= reach * reach) {
        return std::nullopt;
    }
    return Overlap{normalized(second - first), reach - distance(first, second)};
}

} // namespace

std::optional<Overlap> overlap_of(const Outline& first, const Outline& second) {
    const Rect& a = first.area;
    const Rect& b = second.area;
    if (first.round && second.round) {
        return points(a.centre(), b.centre(), (a.width() + b.width()) / 2);
    }
    // A circle whose centre is inside a box leaves it as its own box would.
    if (first.round && !b.contains(a.centre())) {
        return points(a.centre(), b.clamp(a.centre()), a.width() / 2);
    }
    if (second.round && !a.contains(b.centre())) {
        return points(a.clamp(b.centre()), b.centre(), b.width() / 2);
    }
    return boxes(a, b);
}

} // namespace meatslicer::sim
