#include "view/modes/contract/encounter_words.hpp"

#include "meatslicer/sim/queries.hpp"
#include "meatslicer/sim/quirks/quirks.hpp"
#include "meatslicer/view/ui/wording.hpp"
#include "meatslicer/words/figures.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace meatslicer::view {
namespace {

namespace post = sim::contract::post;
using sim::EncounterKind;
using sim::contract::Hindrance;

std::string verb_at(const sim::EncounterRow& row, const sim::Encounter& encounter, int station) {
    const bool is_running = encounter.stage == sim::EncounterStage::running;
    const char* const hang = encounter.stations[station].item ? "Next item" : "Hang an item";
    switch (row.kind) {
    case EncounterKind::lockers: return "Open";
    case EncounterKind::scales:
        if (station != post::scales) {
            return station == post::lighter ? "Lighter" : "Heavier";
        }
        return is_running ? fmt::format("Take {} scraps", encounter.pot) : "Stake";
    case EncounterKind::curse: return "Take the blame";
    case EncounterKind::cage: return station == post::cage ? "Break the lock" : "Pay the fine";
    case EncounterKind::time_clock: return "Punch in";
    case EncounterKind::vending: return "Kick";
    case EncounterKind::mincer: return station == post::mincer ? "Mince both" : hang;
    case EncounterKind::bells: return is_running ? "Ring" : "Hear the tune";
    case EncounterKind::slicer: return is_running ? "Cut" : "Switch on";
    case EncounterKind::drill: return "Sound the alarm";
    case EncounterKind::pension: return "Pay in";
    case EncounterKind::curing: return station == post::cabinet ? "Shut it in" : hang;
    case EncounterKind::blood_bank: return fmt::format("Give {} HP", row.hp);
    case EncounterKind::break_room: break;
    }
    return station == post::cot ? "Sleep" : "Sharpen up";
}

/// What only this moment can say.
std::string stakes_of(const sim::World& world, const sim::Content& content, const sim::Encounter& encounter) {
    const sim::EncounterRow& row = content[encounter.row];
    if (row.kind == EncounterKind::vending) {
        return fmt::format(" Chance of a bite on the next kick: {}.",
                           words::percent(sim::contract::bite_chance(encounter, row)));
    }
    if (row.kind == EncounterKind::time_clock || row.kind == EncounterKind::drill) {
        return fmt::format(" The clock runs for {}.", words::seconds(sim::contract::time_allowed(world, row)));
    }
    if (row.kind != EncounterKind::mincer) {
        return {};
    }
    const sim::ItemRef first = encounter.stations[post::first_hook].item;
    const sim::ItemRef second = encounter.stations[post::second_hook].item;
    return first && second ? fmt::format(" {} and {} make something {}.", content[first].name, content[second].name,
                                         core::name_of(sim::contract::minced_band(content, first, second)))
                           : "";
}

std::string warning_of(const sim::World& world, const sim::contract::Terms& terms) {
    switch (terms.hindrance) {
    case Hindrance::too_poor: return fmt::format("Costs {} scraps. You have {}.", terms.price, world.purse);
    case Hindrance::too_weak: return fmt::format("You need more than {} HP.", terms.hp);
    case Hindrance::unhurt: return "You are not hurt.";
    case Hindrance::not_begun: return "Stake at the scales first.";
    case Hindrance::needs_items: return terms.is_free_choice ? "You have no item that will do." : "A hook is empty.";
    default: return {};
    }
}

} // namespace

std::string icon_of(const sim::EncounterRow& row) {
    return fmt::format("event/{}", core::name_of(row.kind));
}

std::string deed_at(const sim::Content& content, const sim::Encounter& encounter, int station,
                    const sim::contract::Terms& terms) {
    const std::string verb = verb_at(content[encounter.row], encounter, station);
    return terms.price > 0 ? fmt::format("{}: {} scraps", verb, terms.price) : verb;
}

std::vector<Card> cards_at(const sim::World& world, const sim::Content& content, const sim::Player& player,
                           int station) {
    const sim::Encounter& encounter = sim::contract::state_of(world).encounter;
    const sim::EncounterRow& row = content[encounter.row];
    std::vector<Card> cards{{.icon = icon_of(row),
                             .name = row.name,
                             .kind = "Event",
                             .accent = palette::frost,
                             .effects = words::describe(content, encounter.row) + stakes_of(world, content, encounter),
                             .flavour = row.text,
                             .warning = warning_of(world, sim::contract::terms_at(world, content, player, station))}};
    if (const sim::ItemRef item = encounter.stations[row.kind == EncounterKind::mincer ? station : 0].item) {
        const bool is_gift = row.kind == EncounterKind::curse || row.kind == EncounterKind::cage;
        cards.push_back(card_of(content, item,
                                std::min(sim::tier_of(player, item) + (is_gift ? 1 : 0), content[item].cap),
                                sim::quirk_power(world, content, player)));
    }
    return cards;
}

} // namespace meatslicer::view
