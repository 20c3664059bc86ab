#include "bot/modes/contract/encounters.hpp"

#include "bot/appraisal.hpp"
#include "meatslicer/sim/modes/contract/surprises.hpp"

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

namespace meatslicer::bot {
namespace {

namespace post = sim::contract::post;
using sim::EncounterKind;
using sim::EncounterStage;
using sim::ItemRef;

/// Below this share of its health it takes no risk and sells no blood.
constexpr double fit = 0.6;
constexpr int fewest_items_to_mince = 4;
constexpr double worst_odds_of_a_bite = 0.5;

/// A station to stand at, and whether to press.
struct Move {
    int station = 0;
    bool presses = true;
    double delay = 0;
};
using Decision = std::optional<Move>;

Decision only_if(bool wanted, int station = 0) {
    return wanted ? Decision(Move{station}) : std::nullopt;
}

struct Punter {
    const Observation& seen;
    const sim::Encounter& encounter;
    const sim::EncounterRow& row;

    bool is_running() const { return encounter.stage == EncounterStage::running; }
    bool is_fit_without(int hp) const { return seen.player.hp - hp >= seen.player.max_hp * fit; }
    double worth_of(ItemRef item) const { return appetite(seen, {.kind = sim::PickupKind::item, .item = item}); }

    /// The locker with someone in it rattles, for all to see.
    Decision at_lockers() const {
        const std::vector<sim::Station>& lockers = encounter.stations;
        const auto held_prize = [](const sim::Station& one) { return one.spent && one.holds == sim::Contents::prize; };
        const auto next = std::ranges::find_if(
            lockers, [](const sim::Station& one) { return !one.spent && one.holds != sim::Contents::ambush; });
        return only_if(next != lockers.end() && std::ranges::none_of(lockers, held_prize),
                       static_cast<int>(next - lockers.begin()));
    }

    Decision at_scales() const {
        const int lighter = encounter.weight - 1;
        const int heavier = sim::contract::heaviest_cut - encounter.weight;
        const double odds = 1.0 * std::max(lighter, heavier) / (lighter + heavier);
        if (!is_running() || (encounter.progress > 0 && odds * row.growth <= 1)) {
            return Move{post::scales};
        }
        return Move{lighter > heavier ? post::lighter : post::heavier};
    }

    /// Its two least useful items, hung one after the other.
    Decision at_mincer() const {
        std::vector<sim::OwnedItem> items = seen.player.items;
        if (std::ssize(items) < fewest_items_to_mince) {
            return std::nullopt;
        }
        std::ranges::sort(items, {}, [&](sim::OwnedItem owned) {
            return std::pair{worth_of(owned.item), owned.item.index};
        });
        const auto is_spare = [&](ItemRef item) { return item == items[0].item || item == items[1].item; };
        const ItemRef first = encounter.stations[post::first_hook].item;
        const ItemRef second = encounter.stations[post::second_hook].item;
        if (!is_spare(first)) {
            return Move{post::first_hook};
        }
        return Move{is_spare(second) && second != first ? post::mincer : post::second_hook};
    }

    /// Its memory slips about as often as its hand does.
    Decision at_bells() const {
        if (!is_running() || sim::contract::is_tune_playing(encounter, row)) {
            return Move{0, !is_running()};
        }
        core::Random memory =
            core::Random::derive(seen.world.seed, "bot's memory", {seen.world.floor, encounter.progress});
        const int slip = memory.chance(seen.aim_error / 2) ? 1 : 0;
        return Move{(sim::contract::note_of_tune(seen.world, encounter.progress) + slip) %
                    static_cast<int>(encounter.stations.size())};
    }

    /// It follows the needle's rhythm, and is early or late by a share of its reaction time.
    Decision at_slicer() const {
        if (!is_running() || !is_fit_without(0)) {
            return only_if(is_fit_without(row.hp));
        }
        constexpr double timing_error = 0.6;
        core::Random hand = core::Random::derive(seen.world.seed, "bot's rhythm",
                                                 {seen.world.floor, encounter.progress, encounter.uses});
        const double due = row.pace / 2 + hand.spread(seen.reaction * timing_error) - encounter.clock;
        const double delay = due - row.pace * std::floor(due / row.pace);
        return Move{0, delay < seen.reaction, delay};
    }

    Decision decide() const {
        const ItemRef on_show = encounter.stations.front().item;
        switch (row.kind) {
        case EncounterKind::lockers: return at_lockers();
        case EncounterKind::scales: return at_scales();
        case EncounterKind::curse: return only_if(is_fit_without(0) && on_show && worth_of(on_show) > 0);
        case EncounterKind::cage: return Move{is_fit_without(0) ? post::cage : post::meter};
        case EncounterKind::time_clock:
        case EncounterKind::drill: return only_if(is_fit_without(1));
        case EncounterKind::vending:
            return only_if(is_fit_without(row.hp) && sim::contract::bite_chance(encounter, row) < worst_odds_of_a_bite);
        case EncounterKind::mincer: return at_mincer();
        case EncounterKind::bells: return at_bells();
        case EncounterKind::slicer: return at_slicer();
        case EncounterKind::pension: return only_if(row.payout > row.price);
        case EncounterKind::curing:
            return Move{sim::tier_of(seen.player, on_show) > 0 ? post::cabinet : post::first_hook};
        case EncounterKind::blood_bank: return only_if(is_fit_without(row.hp));
        case EncounterKind::break_room: break;
        }
        return Move{is_fit_without(0) ? post::whetstone : post::cot};
    }
};

} // namespace

std::optional<Errand> attend_encounter(const Observation& seen) {
    using sim::contract::Hindrance;
    const sim::Encounter* encounter = sim::contract::encounter_here(seen.world);
    if (encounter == nullptr || encounter->is_over()) {
        return std::nullopt;
    }
    const Decision move = Punter{seen, *encounter, seen.content[encounter->row]}.decide();
    if (!move) {
        return std::nullopt;
    }
    const Hindrance hindrance = sim::contract::terms_at(seen.world, seen.content, seen.player, move->station).hindrance;
    if (hindrance != Hindrance::none && hindrance != Hindrance::busy) {
        return std::nullopt;
    }
    const core::Rect& station = seen.room.props[move->station].area;
    return Errand{.place = {station.centre().x, station.bottom + seen.body_radius() + arrived},
                  .searches = move->presses,
                  .search_delay = static_cast<int>(move->delay * sim::ticks_per_second)};
}

} // namespace meatslicer::bot
