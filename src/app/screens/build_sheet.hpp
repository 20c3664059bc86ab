#pragma once

#include "app/screens/common.hpp"
#include "meatslicer/view/ui/card.hpp"

// The player's build, as the pause screen and the receipt show it.
namespace meatslicer::app {

struct HeldCard {
    view::Card card;
    /// A tier's numeral or a perk's stacks.
    std::string count;
};

/// Weapons, the active, items and perks, in that order.
std::vector<HeldCard> holdings_of(const sim::World& world, const sim::Content& content);

/// Square slots, no larger than `largest`, such that `count` of them fit an area.
class SlotGrid {
public:
    SlotGrid(const Rect& area, std::size_t count, double largest);
    Rect slot(std::size_t index) const;

private:
    Rect area_;
    double size_;
    std::size_t columns_ = 1;
};

/// The main stats, and every other that the build has changed, on a sheet of paper.
void draw_stat_sheet(Ui& ui, const RunSession& run, const Rect& box);

} // namespace meatslicer::app
