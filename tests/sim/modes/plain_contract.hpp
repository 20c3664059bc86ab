#pragma once

#include "meatslicer/sim/modes/contract/contract.hpp"
#include "sim/crawl.hpp"

// Figures that the docs fix are written out in the tests. Those that are tuned with the bot are read from the tables.
namespace meatslicer::test {

inline const sim::ModeRow& contract() {
    return stock()[ref<sim::ModeRow>("contract")];
}

/// A Contract with Descent's figures: no multipliers, and a butcher with no rule.
inline const sim::Content& plain_contract() {
    static const sim::Content content = [] {
        sim::Content changed = stock();
        sim::ModeRow& mode = changed.modes[ref<sim::ModeRow>("contract").index];
        mode.effects.clear();
        mode.picks_butcher = false;
        return changed;
    }();
    return content;
}

inline void dash(Fight& fight, core::Vec2 direction) {
    fight.input.set_move(direction);
    fight.input.dash = true;
    fight.step();
    fight.input.set_move({});
}

} // namespace meatslicer::test
