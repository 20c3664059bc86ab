#pragma once

#include "sim/modes/mode.hpp"

namespace meatslicer::sim {

/// Descent's floors: fights, an item room and a boss. Other modes of the arena build on it.
class ClassicMode : public Mode {
public:
    std::vector<Room> lay_out(const FloorOrder& order) const override;
    void stock(Tick& tick) const override;
    void reward(Tick& tick) const override;
};

/// The weapon and the active that an item room may hold besides its pedestals.
void stock_item_room_extras(Tick& tick);
/// A box of ammo for each player.
void restock_after_boss(Tick& tick);

} // namespace meatslicer::sim
