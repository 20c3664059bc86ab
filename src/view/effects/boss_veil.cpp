#include "meatslicer/view/effects/boss_veil.hpp"

#include "drawing.hpp"

namespace meatslicer::view {
namespace {

/// In half sizes of the picture: the veil is whole inside the first and gone at the second.
constexpr double inner_edge = 0.85;
constexpr double outer_edge = 1.25;
/// The share of the picture's box that effects may fill at full strength. One gun's hits stay under it.
constexpr double spare_share = 0.1;
/// However thick the fire, a trace of it is seen to land.
constexpr double faintest = 0.055;

} // namespace

double BossVeil::cover(Vec2 at, double reach) const {
    if (!picture_) {
        return 0;
    }
    const Vec2 offset = at - picture_->centre();
    const Vec2 half = Vec2{picture_->width(), picture_->height()} / 2 + both(std::max(reach, 1.0));
    const double distance = core::length(Vec2{offset.x / half.x, offset.y / half.y});
    return smoothed((outer_edge - distance) / (outer_edge - inner_edge));
}

double BossVeil::opacity(Vec2 at, double reach) const {
    return core::lerp(1, std::max(thinnest_, faintest), cover(at, reach));
}

double BossVeil::opacity_for(double area) const {
    return picture_ && area > 0 ? saturate(spare_share * picture_->width() * picture_->height() / area) : 1;
}

} // namespace meatslicer::view
