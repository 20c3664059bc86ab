#pragma once

#include "meatslicer/sim/bosses/kit.hpp"

// Bone Saw either throws a fan of saws or charges down a lane.
namespace meatslicer::sim {

namespace bone_saw {

struct Chasing {};

/// It stands still and shows the lane of its charge.
struct Aiming {
    double left = 0;
    MEATSLICER_FIELDS(left)
};

struct Charging {};

using State = std::variant<Chasing, Aiming, Charging>;

} // namespace bone_saw

struct BoneSawMind {
    static constexpr std::string_view variant_name = "bone_saw";
    bone_saw::State state;
    /// Drawn shortly before each attack, in time for its tell.
    bool will_charge = false;
    MEATSLICER_FIELDS(state, will_charge)
};

struct BoneSawKit : BasicKit<BoneSawMind> {
    double charge_chance = 0;
    double aim_time = 0;
    Dash charge;
    double interval_after_wall = 0;
    Salvo saws;
    MEATSLICER_FIELDS(charge_chance, aim_time, charge, interval_after_wall, saws)

    void think(BossTurn& boss, Mind& mind) const;
    Forecast forecast(const Mind& mind, BossMove move) const;
};

} // namespace meatslicer::sim
