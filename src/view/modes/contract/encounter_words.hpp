#pragma once

#include "meatslicer/sim/modes/contract/surprises.hpp"
#include "meatslicer/view/ui/card.hpp"

#include <string>
#include <vector>

namespace meatslicer::view {

/// For a card, a toast or the HUD.
std::string icon_of(const sim::EncounterRow& row);
/// What a press there does, in a few words.
std::string deed_at(const sim::Content& content, const sim::Encounter& encounter, int station,
                    const sim::contract::Terms& terms);
/// The event's card, and then that of the item which the station shows, if it shows one.
std::vector<Card> cards_at(const sim::World& world, const sim::Content& content, const sim::Player& player,
                           int station);

} // namespace meatslicer::view
