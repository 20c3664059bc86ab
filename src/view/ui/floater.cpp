#include "meatslicer/view/ui/floater.hpp"

#include "meatslicer/view/ui/layout.hpp"

#include <cmath>
#include <limits>

namespace meatslicer::view {
namespace {

using core::Rect;
using core::Vec2;

// Costs are in pixels of straying from home. Covering is charged by the square pixel.
constexpr core::EnumMap<Worth, double> cost_of_covering{{10, 2, 1e6}};
constexpr double cost_of_last_resort = 5e6;
constexpr Rect bounds = whole_canvas.inset(2);
/// Fine enough to land exactly on the top and bottom wall bands.
constexpr Vec2 search_step{8, 4};

double vital_area_under(const Ui& ui, const Rect& box) {
    double area = 0;
    for (const Ui::Claim& claim : ui.claims()) {
        area += claim.worth == Worth::vital ? shared_area(box, claim.area) : 0;
    }
    return area;
}

Floater::Place cheapest_place(const Ui& ui, std::span<const Floater::Shape> shapes, Vec2 home) {
    std::vector<Ui::Claim> claims = ui.claims();
    // With the dearest first, most places are ruled out at once.
    std::ranges::sort(claims, std::greater{}, [](const Ui::Claim& claim) {
        return cost_of_covering[claim.worth] * claim.area.width() * claim.area.height();
    });
    Floater::Place best;
    double least = std::numeric_limits<double>::infinity();
    const auto consider = [&](const Rect& box, std::size_t shape) {
        double cost = core::distance(box.centre(), home) + (shapes[shape].last_resort ? cost_of_last_resort : 0);
        for (auto claim = claims.begin(); claim != claims.end() && cost < least; ++claim) {
            cost += cost_of_covering[claim->worth] * shared_area(box, claim->area);
        }
        if (cost < least) {
            least = cost;
            best = {box, shape};
        }
    };
    const int columns = static_cast<int>(bounds.width() / search_step.x / 2);
    for (std::size_t shape = 0; shape < shapes.size(); ++shape) {
        const Vec2 size = shapes[shape].size;
        const int rows = static_cast<int>(std::max(0.0, bounds.height() - size.y) / search_step.y);
        for (int row = 0; row <= rows; ++row) {
            for (int column = -columns; column <= columns; ++column) {
                const double left = std::round(home.x - size.x / 2) + column * search_step.x;
                const double top = bounds.bottom - size.y - row * search_step.y;
                consider(kept_inside(Rect::sized(left, top, size.x, size.y), bounds), shape);
            }
        }
    }
    return best;
}

} // namespace

Floater::Place Floater::place(Ui& ui, std::span<const Shape> shapes) {
    if (!place_ || vital_area_under(ui, place_->box) > unavoidable_) {
        place_ = cheapest_place(ui, shapes, home_);
    }
    const Place place = *place_;
    unavoidable_ = vital_area_under(ui, place.box);
    ui.claim(place.box, Worth::vital);
    return place;
}

} // namespace meatslicer::view
