// What is shown to a butcher who keeps every gun that he finds.
#pragma once

#include "meatslicer/sim/bandolier.hpp"
#include "meatslicer/view/ui/card.hpp"

#include <algorithm>
#include <optional>

namespace meatslicer::sim {
struct Pickup;
struct Player;
} // namespace meatslicer::sim

namespace meatslicer::view {

/// From 0 to 1 through a reload.
inline double reloaded_share(const sim::Bandolier& bandolier) {
    return std::clamp(1 - bandolier.reloading / std::max(bandolier.full_reload, sim::dt), 0.0, 1.0);
}

namespace hud {

struct HudFrame;

/// The gun in hand with its magazine and reserve in `box`, and a slot for each gun down the right wall.
void draw_guns(const HudFrame& frame, const core::Rect& box);
/// The rounds of the gun in hand, and a pip for each gun.
void draw_guns_briefly(const HudFrame& frame, core::Rect row);

/// For a weapon or ammo whose usual card would be wrong, because of whom it is for.
std::optional<Card> gun_card(const sim::Content& content, const sim::Player& player, const sim::Pickup& pickup);

} // namespace hud
} // namespace meatslicer::view
