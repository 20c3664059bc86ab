#pragma once

#include "app/screens/common.hpp"
#include "meatslicer/view/ui/card.hpp"

// What a player holds, as the pause screen, the receipt and the records show it.
namespace meatslicer::app {

struct HeldCard {
    view::Card card;
    /// A tier's numeral or a perk's stacks. A count of one goes without saying.
    std::string count{};
};

struct Holdings {
    /// The weapons, then the active.
    std::vector<HeldCard> arms;
    std::vector<HeldCard> items;
    std::vector<HeldCard> perks;
    std::vector<HeldCard> recipes;

    /// The recipes first, but for cuts, which are weapons.
    std::vector<HeldCard> all() const;
};

Holdings holdings_of(const sim::World& world, const sim::Player& player, const sim::Content& content);
/// A row that the tables no longer have keeps its name and its count.
Holdings holdings_of(const storage::RunBuild& build, const sim::Content& content);

/// Icons in rows, as large as fits, with their counts in ink.
void print_holdings(Ui& ui, const Rect& area, std::span<const HeldCard> holdings);
/// What `print_holdings` needs at its largest.
double printed_height(double width, std::span<const HeldCard> holdings);

} // namespace meatslicer::app
