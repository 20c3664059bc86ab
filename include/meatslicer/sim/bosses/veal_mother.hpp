#pragma once

#include "meatslicer/sim/bosses/kit.hpp"

// Veal Mother fires syringes that home. Once wounded, she shelters behind escorts for as long as they live.
namespace meatslicer::sim {

struct VealMotherMind {
    static constexpr std::string_view variant_name = "veal_mother";
    /// Her escorts are the elites newer than this. Zero until she calls them.
    EntityId escorts_after = 0;
    MEATSLICER_FIELDS(escorts_after)
};

struct VealMotherKit : BasicKit<VealMotherMind> {
    Salvo syringes;
    Summons summons;
    EnemyRef escort;
    Figure escorts;
    double escorts_below = 0;
    double escorted_exposure = 1;
    double escorted_pace = 1;
    double escorted_interval = 0;
    Salvo escorted_ring;
    MEATSLICER_FIELDS(syringes, summons, escort, escorts, escorts_below, escorted_exposure, escorted_pace,
                      escorted_interval, escorted_ring)

    void think(BossTurn& boss, Mind& mind) const;
    Forecast forecast(const Mind& mind, BossMove move) const;
    double next_phase(const Mind& mind) const;
    void check(Checker& checker) const;
};

} // namespace meatslicer::sim
