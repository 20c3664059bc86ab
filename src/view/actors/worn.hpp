#pragma once

#include "meatslicer/platform/sprites.hpp"
#include "meatslicer/sim/content.hpp"
#include "meatslicer/sim/player.hpp"

#include <vector>

namespace meatslicer::view {

MEATSLICER_ENUM(WornOn, hat, face, back, belly, shoulder, belt)

/// A rare or legendary item, as it shows on a butcher.
struct Worn {
    platform::Sprite sprite;
    WornOn on = WornOn::belt;
    /// From the top of the hat or the mouth; or else from the middle of the hit circle. He faces right.
    core::Vec2 offset;
    double angle = 0;
    double size = 1;
};

/// Legendary items choose a place first, and then the newest. One with no free place, or no art to wear, hangs from
/// the belt as its icon while there is room.
std::vector<Worn> dress(const platform::Sprites& sprites, const sim::Content& content, const sim::Player& player);

} // namespace meatslicer::view
