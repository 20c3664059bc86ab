#pragma once

#include "meatslicer/sim/bosses/kit.hpp"

// The Flenser blinks: it fades, comes back behind its target, throws knives and retreats.
namespace meatslicer::sim {

namespace the_flenser {

struct Chasing {};

struct Fading {
    double left = 0;
    MEATSLICER_FIELDS(left)
};

/// It cannot be hit, and already stands where it will come back.
struct Gone {
    double left = 0;
    MEATSLICER_FIELDS(left)
};

struct Retreating {};

using State = std::variant<Chasing, Fading, Gone, Retreating>;

} // namespace the_flenser

struct FlenserMind {
    static constexpr std::string_view variant_name = "the_flenser";
    the_flenser::State state;
    int blinks_left = 0;
    MEATSLICER_FIELDS(state, blinks_left)
};

struct FlenserKit : BasicKit<FlenserMind> {
    Figure blinks;
    double fade_time = 0;
    Span distance_behind;
    /// It is gone for as long as this mark's warning.
    Marks arrival;
    Marks departure;
    Salvo strike;
    Dash retreat;
    /// It throws at where its target stood as it arrived, so that a step aside is enough.
    bool aim_is_fixed = false;
    MEATSLICER_FIELDS(blinks, fade_time, distance_behind, arrival, departure, strike, retreat, aim_is_fixed)

    void think(BossTurn& boss, Mind& mind) const;
    Forecast forecast(const Mind& mind, BossMove move) const;
};

} // namespace meatslicer::sim
