// The events that trade one thing for another, on terms that are known beforehand.
#include "meatslicer/sim/holdings.hpp"
#include "meatslicer/sim/rolls.hpp"
#include "sim/modes/contract/encounters/attraction.hpp"
#include "sim/party/party.hpp"
#include "sim/pickups/drops.hpp"
#include "sim/player/player.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace meatslicer::sim::contract {
namespace {

/// The item after `last` among those of the player's that pass, poorest first, and round again. None if none does.
template <class Filter>
ItemRef next_item(const Content& content, const Player& player, ItemRef last, Filter passes) {
    std::vector<ItemRef> items;
    for (const OwnedItem& owned : player.items) {
        if (passes(owned)) {
            items.push_back(owned.item);
        }
    }
    std::ranges::sort(items, {}, [&](ItemRef item) { return std::pair{content[item].band, item.index}; });
    const auto hung = std::ranges::find(items, last);
    if (hung != items.end() && hung + 1 != items.end()) {
        return *(hung + 1);
    }
    return items.empty() ? ItemRef{} : items.front();
}

Terms hook_terms(ItemRef next) {
    return {.hindrance = next ? Hindrance::none : Hindrance::needs_items, .is_free_choice = true};
}

/// The item is shown, and comes with the row's effects.
class Curse final : public Attraction {
    std::span<const Footing> footings() const override { return centrepiece; }

    void set_up(const Proceedings& now) const override { now.encounter.stations[0].item = now.prize().item; }

    Terms terms(const Enquiry& asked) const override {
        return {asked.encounter.stations[0].item ? Hindrance::none : Hindrance::spent};
    }

    void work(const Proceedings& now, int station) const override {
        now.stir(station);
        now.hand_over(now.encounter.stations[station].item);
        now.win();
    }
};

/// The player hangs two items on its hooks, and they come out as one of a better band.
class Mincer final : public Attraction {
    std::span<const Footing> footings() const override {
        static constexpr std::array<Footing, 3> row{{{{-130, -30}, 14}, {{0, -36}, 32}, {{130, -30}, 14}}};
        return row;
    }

    static ItemRef next_for(const Content& content, const Player& player, const Encounter& encounter, int hook) {
        const ItemRef other = encounter.stations[post::first_hook + post::second_hook - hook].item;
        return next_item(content, player, encounter.stations[hook].item,
                         [&](const OwnedItem& owned) { return owned.item != other || owned.tier > 1; });
    }

    Terms terms(const Enquiry& asked) const override {
        if (asked.station != post::mincer) {
            return hook_terms(next_for(asked.content, asked.player, asked.encounter, asked.station));
        }
        const ItemRef first = asked.encounter.stations[post::first_hook].item;
        const ItemRef second = asked.encounter.stations[post::second_hook].item;
        const bool has_both =
            tier_of(asked.player, first) > 0 && tier_of(asked.player, second) > (first == second ? 1 : 0);
        return {has_both ? Hindrance::none : Hindrance::needs_items};
    }

    void work(const Proceedings& now, int station) const override {
        std::vector<Station>& stations = now.encounter.stations;
        if (station != post::mincer) {
            stations[station].item = next_for(now.tick.content, now.player, now.encounter, station);
            now.stir(station, hook_note);
            return;
        }
        const ItemRef first = stations[post::first_hook].item;
        const ItemRef second = stations[post::second_hook].item;
        remove_item(now.tick.world, now.tick.content, now.player, first);
        remove_item(now.tick.world, now.tick.content, now.player, second);
        now.stir(station);
        const ItemRef made = mince(now, first, second);
        now.eject(made ? Pickup{.kind = PickupKind::item, .item = made, .item_source = now.row.source} : now.prize());
        now.win();
    }

    /// Draws until one is of the band. If that band has nothing left, the best that came up will do.
    static ItemRef mince(const Proceedings& now, ItemRef first, ItemRef second) {
        constexpr int most_draws = 200;
        const Content& content = now.tick.content;
        const Band band = minced_band(content, first, second);
        Random luck = now.luck(0);
        ItemRef best;
        for (int draw = 0; draw < most_draws; ++draw) {
            const ItemRef item = roll_item(now.tick.world, content, now.player, now.row.source, luck);
            if (!item || item == first || item == second) {
                continue;
            }
            if (content[item].band == band) {
                return item;
            }
            best = !best || content[item].band > content[best].band ? item : best;
        }
        return best;
    }
};

class Pension final : public Attraction {
    std::span<const Footing> footings() const override { return centrepiece; }

    Terms terms(const Enquiry& asked) const override { return {.price = asked.row.price}; }

    void work(const Proceedings& now, int station) const override {
        now.stir(station);
        now.win();
    }

    void fall_due(Tick& tick, const Pledge& pledge) const override {
        shower_scraps(tick, tick.world.players[pledge.player].position, tick.content[pledge.row].payout);
    }
};

/// A tier of an item is left behind, and comes back as two.
class Curing final : public Attraction {
    std::span<const Footing> footings() const override {
        static constexpr std::array<Footing, 2> row{{{{-90, -30}, 14}, {{40, -36}, 30}}};
        return row;
    }

    static ItemRef next_for(const Content& content, const Player& player, const Encounter& encounter) {
        return next_item(content, player, encounter.stations[post::first_hook].item,
                         [&](const OwnedItem& owned) { return owned.tier < content[owned.item].cap; });
    }

    Terms terms(const Enquiry& asked) const override {
        if (asked.station == post::first_hook) {
            return hook_terms(next_for(asked.content, asked.player, asked.encounter));
        }
        const bool holds_it = tier_of(asked.player, asked.encounter.stations[post::first_hook].item) > 0;
        return {holds_it ? Hindrance::none : Hindrance::needs_items};
    }

    void work(const Proceedings& now, int station) const override {
        ItemRef& hung = now.encounter.stations[post::first_hook].item;
        if (station == post::first_hook) {
            hung = next_for(now.tick.content, now.player, now.encounter);
            now.stir(station, hook_note);
            return;
        }
        remove_item(now.tick.world, now.tick.content, now.player, hung);
        now.stir(station);
        now.win();
    }

    void fall_due(Tick& tick, const Pledge& pledge) const override {
        Player& player = tick.world.players[pledge.player];
        for (int tier = 0; tier < 2 && pledge.item; ++tier) {
            take(tick, player, {.kind = PickupKind::item, .position = player.position, .item = pledge.item});
        }
    }
};

class BloodBank final : public Attraction {
    std::span<const Footing> footings() const override { return centrepiece; }

    Terms terms(const Enquiry& asked) const override { return {.hp = asked.row.hp}; }

    void work(const Proceedings& now, int station) const override {
        now.stir(station);
        now.draw_blood();
        if (++now.encounter.uses < now.row.count) {
            now.pay_out(now.row.payout);
            return;
        }
        for (const PickupKind kind : now.row.supplies) {
            now.eject(plain_supply(kind));
        }
        now.win(now.row.payout);
    }
};

/// There is time for the cot or for the whetstone.
class BreakRoom final : public Attraction {
    std::span<const Footing> footings() const override {
        static constexpr std::array<Footing, 2> row{{{{-100, -36}, 36}, {{100, -36}, 26}}};
        return row;
    }

    Terms terms(const Enquiry& asked) const override {
        const bool is_wasted = asked.station == post::cot && asked.player.hp >= asked.player.max_hp;
        return {is_wasted ? Hindrance::unhurt : Hindrance::none};
    }

    void work(const Proceedings& now, int station) const override {
        now.stir(station, station);
        if (station == post::cot) {
            heal(now.tick, now.player, now.player.max_hp - now.player.hp);
        } else {
            for (Player* player : party_of(now.tick.world)) {
                gain_levels(now.tick, *player, now.row.count);
            }
        }
        now.win();
    }
};

} // namespace

Band minced_band(const Content& content, ItemRef first, ItemRef second) {
    const Band poorer = std::min(content[first].band, content[second].band);
    return poorer == Band::legendary ? poorer : static_cast<Band>(static_cast<int>(poorer) + 1);
}

const Attraction& curse() {
    static constexpr Curse rules{};
    return rules;
}

const Attraction& mincer() {
    static constexpr Mincer rules{};
    return rules;
}

const Attraction& pension() {
    static constexpr Pension rules{};
    return rules;
}

const Attraction& curing() {
    static constexpr Curing rules{};
    return rules;
}

const Attraction& blood_bank() {
    static constexpr BloodBank rules{};
    return rules;
}

const Attraction& break_room() {
    static constexpr BreakRoom rules{};
    return rules;
}

} // namespace meatslicer::sim::contract
