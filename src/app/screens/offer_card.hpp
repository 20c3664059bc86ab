#pragma once

#include "app/screens/common.hpp"

// One card of a draft, as it reads for the player who is offered it.
namespace meatslicer::app {

inline constexpr std::array card_choices{sim::Choice::first, sim::Choice::second, sim::Choice::third};
inline constexpr std::array card_keys{Key::digit_1, Key::digit_2, Key::digit_3};

struct OfferCard {
    sim::PerkOffer offer;
    /// The perk's icon, name, effects and flavour, and what taking it would change.
    view::Card card;
    /// "Prime cut", or nothing in a mode without strengths.
    std::string strength;
    int stacks_held = 0;
};

std::vector<OfferCard> offer_cards(const sim::World& world, const sim::Content& content, const sim::Player& player);

/// The paper, with its shadow. `glow` lights its rim.
void draw_offer_paper(Ui& ui, const Rect& box, double glow, platform::Color rim);
/// Its strength, and how many are held already.
void draw_offer_footnote(Ui& ui, const OfferCard& offered, Rect row);
void draw_offer(Ui& ui, const OfferCard& offered, Rect area);
/// With its footnote, for where four hands share the screen. The top right corner is left for a prompt.
void draw_small_offer(Ui& ui, const OfferCard& offered, Rect area);

} // namespace meatslicer::app
