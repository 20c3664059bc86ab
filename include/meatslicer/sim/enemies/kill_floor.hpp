#pragma once

#include "meatslicer/sim/entities.hpp"

// What the Kill Floor's behaviours keep in an enemy, and show.
namespace meatslicer::sim {

/// Of one that hoses: 1 while its stream turns clockwise, else -1.
inline double hose_sense(const Enemy& enemy) {
    return enemy.weave < core::pi ? 1 : -1;
}

/// The `counter` of one that burrows, once it has marked where it will come up.
inline constexpr int worm_is_rising = 1;

// Of one that gleans.
inline constexpr int most_loot = 100;

inline bool is_fleeing(const Enemy& enemy) {
    return enemy.flurry > 0;
}

inline int loot_of(const Enemy& enemy) {
    return std::clamp(enemy.counter, 0, most_loot);
}

} // namespace meatslicer::sim
