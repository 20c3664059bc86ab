#pragma once

#include "meatslicer/sim/bosses/kit.hpp"

// Plate Father fires a ring and lays fires by turns. His plates shield him until they are broken.
namespace meatslicer::sim {

namespace plate_father {

struct Chasing {};

/// He stands still until the fires that he has laid catch.
struct Stoking {
    double left = 0;
    MEATSLICER_FIELDS(left)
};

using State = std::variant<Chasing, Stoking>;

} // namespace plate_father

struct PlateFatherMind {
    static constexpr std::string_view variant_name = "plate_father";
    plate_father::State state;
    int plates_broken = 0;
    /// The time for which a broken plate still stops him. It runs in either state, since laid fires do not wait.
    double staggered = 0;
    bool fires_next = false;
    MEATSLICER_FIELDS(state, plates_broken, staggered, fires_next)
};

struct FireCircle {
    int from_tier = 0;
    double distance = 0;
    MEATSLICER_FIELDS(from_tier, distance)
};

struct PlateFatherKit : BasicKit<PlateFatherMind> {
    int plates = 0;
    /// The share of his HP that costs one plate.
    double plate_health = 1;
    double plated_exposure = 1;
    double stagger_time = 0;
    Salvo ring;
    Marks fires;
    std::vector<FireCircle> fire_circles;
    MEATSLICER_FIELDS(plates, plate_health, plated_exposure, stagger_time, ring, fires, fire_circles)

    void think(BossTurn& boss, Mind& mind) const;
    void begin(Enemy& body, Mind& mind) const;
    Forecast forecast(const Mind& mind, BossMove move) const;
    double next_phase(const Mind& mind) const;
    void check(Checker& checker) const;
    bool fits(const Mind& mind) const;
};

} // namespace meatslicer::sim
