#pragma once

#include "sim/tick.hpp"

namespace meatslicer::sim {

/// The hooks by which one kind of floor differs from another. A mode names its plan in its row.
struct Plan {
    /// The rooms, their types and their doors.
    std::vector<Room> (*lay_out)(const Content&, const ModeRow&, int floor, Random&);
    /// Props, once the rooms have shapes. May be null.
    void (*fit_out)(const Content&, int floor, std::vector<Room>&, Random&);
    /// What the current room holds when it is first entered.
    void (*stock)(Tick&);
    /// What the current room yields when it is cleared.
    void (*reward)(Tick&);
};

extern const Plan classic_plan;
extern const Plan contract_plan;
extern const Plan gauntlet_plan;

inline const Plan& plan_of(const ModeRow& mode) {
    return *std::array{&classic_plan, &contract_plan, &gauntlet_plan}[static_cast<std::size_t>(mode.plan)];
}

/// The weapon and the active that an item room may hold besides its pedestals.
void stock_item_room_extras(Tick& tick);

} // namespace meatslicer::sim
