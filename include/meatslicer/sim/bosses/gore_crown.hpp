#pragma once

#include "meatslicer/sim/bosses/kit.hpp"

// Gore Crown fires rings and fans by turns, and summons minions.
namespace meatslicer::sim {

struct GoreCrownMind {
    static constexpr std::string_view variant_name = "gore_crown";
    /// How many it has made since its pattern last began again.
    int attacks = 0;
    MEATSLICER_FIELDS(attacks)
};

struct GoreCrownKit : BasicKit<GoreCrownMind> {
    Salvo ring;
    /// Replaces every second attack, once its tier is reached.
    Salvo fan;
    /// Joins a ring that falls on a third attack.
    Salvo second_ring;
    Summons summons;
    MEATSLICER_FIELDS(ring, fan, second_ring, summons)

    void think(BossTurn& boss, Mind& mind) const;
    Forecast forecast(const Mind& mind, BossMove move) const;
    void check(Checker& checker) const;
};

} // namespace meatslicer::sim
