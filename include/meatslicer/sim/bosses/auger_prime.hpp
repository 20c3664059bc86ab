#pragma once

#include "meatslicer/sim/bosses/kit.hpp"

// Auger Prime digs in, then sweeps the room with beams.
namespace meatslicer::sim {

namespace auger_prime {

struct Chasing {};

/// The beams are shown, but do not hurt yet.
struct Spooling {
    double left = 0;
    MEATSLICER_FIELDS(left)
};

struct Sweeping {
    double left = 0;
    MEATSLICER_FIELDS(left)
};

using State = std::variant<Chasing, Spooling, Sweeping>;

} // namespace auger_prime

struct AugerPrimeMind {
    static constexpr std::string_view variant_name = "auger_prime";
    auger_prime::State state;
    MEATSLICER_FIELDS(state)
};

struct AugerPrimeKit : BasicKit<AugerPrimeMind> {
    Beams beams;
    Salvo saws;
    MEATSLICER_FIELDS(beams, saws)

    void think(BossTurn& boss, Mind& mind) const;
    Forecast forecast(const Mind& mind, BossMove move) const;
};

} // namespace meatslicer::sim
