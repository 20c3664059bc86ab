#pragma once

#include "meatslicer/sim/content.hpp"
#include "meatslicer/sim/events.hpp"
#include "meatslicer/view/ui/card.hpp"

#include <deque>
#include <optional>

namespace meatslicer::view::hud {

struct HudFrame;

/// Announces each recipe that a player makes, in turn: over the floor of a quiet room, and else on the wall.
class RecipeBanner {
public:
    void update(const sim::World& world, const sim::Content& content, const sim::Events& events);
    bool empty() const { return waiting_.empty(); }

    /// None in a fight, where no place is clear of the doors, or once it has been read and `card_waits` for the floor.
    std::optional<core::Rect> place_on_floor(const HudFrame& frame, bool card_waits);
    void draw(const HudFrame& frame, const core::Rect& box) const;
    /// In the toasts' place.
    void draw_on_wall(const HudFrame& frame) const;

private:
    struct Made {
        Card card;
        sim::RecipeRef recipe;
        int player = 0;
    };

    std::deque<Made> waiting_;
    /// Of the first.
    double age_ = 0;
    /// Kept for as long as it will do, so that the banner does not hop about as the player walks.
    std::optional<core::Rect> place_;
};

} // namespace meatslicer::view::hud
