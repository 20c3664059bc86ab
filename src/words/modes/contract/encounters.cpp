#include "meatslicer/words/describe.hpp"
#include "meatslicer/words/figures.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <string>

namespace meatslicer::words {
namespace {

using sim::EncounterKind;

std::string rooms(int count) {
    return count == 1 ? "1 cleared room" : fmt::format("{} cleared rooms", count);
}

std::string rule_of(const sim::Content& content, const sim::EncounterRow& row) {
    const std::string prize = row.item ? content[row.item].name : "an item";
    switch (row.kind) {
    case EncounterKind::lockers:
        return fmt::format("One holds {}, two hold supplies, and one an ambush. The first costs {} scraps, and each "
                           "after it {} more.",
                           prize, row.price, row.price_step);
    case EncounterKind::scales:
        return fmt::format("Stake {} scraps, and guess if the next cut of 1 to 9 kg is lighter or heavier. Right "
                           "adds {} to the pot, up to {} times. Wrong loses it all.",
                           row.price, percent(row.growth - 1), row.count);
    case EncounterKind::curse: return "Take what it offers, and its curse with it.";
    case EncounterKind::cage:
        return fmt::format(
            "Free it, and it joins you. Pay the fine of {} scraps, or break the lock and fight a wave{}.", row.price,
            row.count == 1 ? " with an elite" : " with elites");
    case EncounterKind::time_clock:
        return fmt::format("Punch in, and the doors shut on {} wave{}. Beat the clock for {}.", row.count,
                           row.count == 1 ? "" : "s", prize);
    case EncounterKind::vending:
        return fmt::format("Each kick drops a supply, and makes a bite likelier. Kick it {} times for {}. A bite costs "
                           "{} HP, and ends it.",
                           row.count, prize, row.hp);
    case EncounterKind::mincer:
        return "Hang an item on each hook. They come out as one, a grade rarer than the poorer.";
    case EncounterKind::bells:
        return fmt::format("They ring {} notes, once. Ring them back for {}. One wrong note ends it.", row.count,
                           prize);
    case EncounterKind::slicer:
        return fmt::format("Cut while the needle is on the green. {0} clean cuts win {1}. A miss costs {2} HP, and {0} "
                           "misses end it.",
                           row.count, prize, row.hp);
    case EncounterKind::drill:
        return fmt::format("The doors shut, and knives come through the floor. Dodge them all for {}. The first hit "
                           "hurts, and ends it.",
                           prize);
    case EncounterKind::pension:
        return fmt::format("Pay in {} scraps, and get {} after {}.", row.price, row.payout, rooms(row.fights));
    case EncounterKind::curing:
        return fmt::format("Go without one tier of an item. After {} it comes back as two.", rooms(row.fights));
    case EncounterKind::blood_bank:
        return fmt::format("Sell {} HP for {} scraps, up to {} times.{}", row.hp, row.payout, row.count,
                           row.supplies.empty() ? "" : " The last also earns a gift of supplies.");
    case EncounterKind::break_room: break;
    }
    return fmt::format("Choose one: the cot heals you fully, and the whetstone gives {} level{}.", row.count,
                       row.count == 1 ? "" : "s");
}

} // namespace

std::string describe(const sim::Content& content, sim::EncounterRef encounter) {
    const sim::EncounterRow& row = content[encounter];
    if (row.effects.empty()) {
        return rule_of(content, row);
    }
    return fmt::format("{} Afterwards, for {}: {}.", rule_of(content, row), row.fights > 0 ? rooms(row.fights) : "good",
                       fmt::join(describe(content, row.effects, {}), ", "));
}

} // namespace meatslicer::words
