// The events in which luck has a say.
#include "sim/modes/contract/encounters/attraction.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace meatslicer::sim::contract {
namespace {

/// One holds the prize, one an ambush, and the others supplies.
class Lockers final : public Attraction {
    std::span<const Footing> footings() const override {
        static constexpr std::array<Footing, 4> row{
            {{{-150, -44}, 22}, {{-50, -44}, 22}, {{50, -44}, 22}, {{150, -44}, 22}}};
        return row;
    }

    void set_up(const Proceedings& now) const override {
        std::vector<Station>& stations = now.encounter.stations;
        stations[0].holds = Contents::prize;
        stations[1].holds = Contents::ambush;
        now.luck(0).shuffle(stations);
    }

    Terms terms(const Enquiry& asked) const override {
        return {.price = asked.row.price + asked.row.price_step * asked.encounter.uses};
    }

    void work(const Proceedings& now, int station) const override {
        Station& locker = now.encounter.stations[station];
        locker.spent = true;
        now.stir(station);
        if (locker.holds == Contents::prize) {
            now.eject(now.prize());
            now.tell(EventKind::encounter_won);
        } else if (locker.holds == Contents::ambush) {
            now.tell(EventKind::encounter_lost);
            now.start_fight();
        } else if (!now.row.supplies.empty()) {
            now.eject(plain_supply(now.row.supplies[now.luck(1 + station).below(now.row.supplies.size())]));
        }
        ++now.encounter.uses;
    }

    void end_fight(const Proceedings& now) const override { now.encounter.stage = EncounterStage::waiting; }
};

/// Lighter or heavier than the last cut, for a pot that grows until it is taken or lost.
class Scales final : public Attraction {
    std::span<const Footing> footings() const override {
        static constexpr std::array<Footing, 3> row{{{{-130, -24}, 16}, {{0, -36}, 28}, {{130, -24}, 16}}};
        return row;
    }

    Terms terms(const Enquiry& asked) const override {
        if (asked.encounter.stage == EncounterStage::waiting) {
            return asked.station == post::scales ? Terms{.price = asked.row.price} : Terms{Hindrance::not_begun};
        }
        // Nobody gets to see the first cut for nothing.
        return {asked.station == post::scales && asked.encounter.progress == 0 ? Hindrance::busy : Hindrance::none};
    }

    void work(const Proceedings& now, int station) const override {
        Encounter& wager = now.encounter;
        if (wager.stage == EncounterStage::running && station == post::scales) {
            now.win(wager.pot);
            return;
        }
        weigh_next(now);
        wager.stations[station].idle = 0;
        wager.station = post::scales;
        now.stir(post::scales);
        if (wager.stage == EncounterStage::waiting) {
            wager.stage = EncounterStage::running;
            wager.pot = now.row.price;
        } else if ((station == post::heavier) != (wager.weight > wager.last_weight)) {
            now.lose();
        } else {
            wager.pot = grown_pot(now.row, wager.pot);
            if (++wager.progress >= now.row.count) {
                now.win(wager.pot);
            }
        }
    }

    /// Never the same twice, so that there are no ties.
    static void weigh_next(const Proceedings& now) {
        Encounter& wager = now.encounter;
        const int step = now.luck(wager.uses++).whole(1, heaviest_cut - 1);
        wager.last_weight = wager.weight;
        wager.weight = (wager.weight - 1 + step) % heaviest_cut + 1;
    }

    void set_up(const Proceedings& now) const override { now.encounter.weight = now.luck(-1).whole(1, heaviest_cut); }
};

/// Each kick shakes something loose, and is likelier than the last to be bitten.
class Vending final : public Attraction {
    std::span<const Footing> footings() const override { return centrepiece; }

    Terms terms(const Enquiry& asked) const override { return {.hp = asked.row.hp}; }

    void work(const Proceedings& now, int station) const override {
        state_of(now.tick.world).custom.kicked = true;
        now.stir(station);
        Random luck = now.luck(now.encounter.uses);
        if (luck.chance(bite_chance(now.encounter, now.row))) {
            now.draw_blood();
            now.lose();
            return;
        }
        if (!now.row.supplies.empty()) {
            now.eject(plain_supply(now.row.supplies[luck.below(now.row.supplies.size())]));
        }
        if (++now.encounter.uses >= now.row.count) {
            now.give_prize();
        }
    }
};

} // namespace

int grown_pot(const EncounterRow& row, int pot) {
    constexpr double largest_pot = 10000;
    return static_cast<int>(std::clamp(std::round(pot * row.growth), 0.0, largest_pot));
}

double bite_chance(const Encounter& encounter, const EncounterRow& row) {
    return std::clamp(row.chance * encounter.uses, 0.0, 1.0);
}

const Attraction& lockers() {
    static constexpr Lockers rules{};
    return rules;
}

const Attraction& scales() {
    static constexpr Scales rules{};
    return rules;
}

const Attraction& vending() {
    static constexpr Vending rules{};
    return rules;
}

} // namespace meatslicer::sim::contract
