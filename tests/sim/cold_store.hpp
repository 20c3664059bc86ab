#pragma once

#include "meatslicer/sim/staging.hpp"
#include "support/fight.hpp"

#include <algorithm>

namespace meatslicer::test {

/// A bare hall of the Cold Store has a rink from (238, 168) to (722, 472), and chillers by its long walls.
inline constexpr core::Vec2 south_east_chiller{713, 566};

inline Fight in_cold_store(sim::Scenario scenario = {}, const sim::Content& content = stock()) {
    scenario.mode = ref<sim::ModeRow>("contract");
    scenario.zone = ref<sim::ZoneRow>("cold_store");
    return Fight(sim::stage(content, scenario), content);
}

inline sim::ScenarioEnemy foe(std::string_view id, core::Vec2 at) {
    return {ref<sim::EnemyRow>(id), at.x, at.y};
}

inline int count_of(const Fight& fight, std::string_view deed) {
    return static_cast<int>(std::ranges::count(fight.history, deed, &sim::Event::deed));
}

} // namespace meatslicer::test
