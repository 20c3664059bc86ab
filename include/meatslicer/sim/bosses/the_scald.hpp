#pragma once

#include "meatslicer/sim/bosses/kit.hpp"

// The Scald covers the floor with pools, and adds a ring of steam to every third attack.
namespace meatslicer::sim {

struct ScaldMind {
    static constexpr std::string_view variant_name = "the_scald";
    /// How many it has made since its last ring.
    int attacks = 0;
    MEATSLICER_FIELDS(attacks)
};

struct ScaldKit : BasicKit<ScaldMind> {
    Marks pools;
    int most_pools = 0;
    /// Joins every third attack.
    Salvo ring;
    MEATSLICER_FIELDS(pools, most_pools, ring)

    void think(BossTurn& boss, Mind& mind) const;
    Forecast forecast(const Mind& mind, BossMove move) const;
};

} // namespace meatslicer::sim
