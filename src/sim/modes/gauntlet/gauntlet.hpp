#pragma once

#include "sim/modes/classic/classic.hpp"

namespace meatslicer::sim {

/// Each floor is a rack and a boss.
class GauntletMode final : public ClassicMode {
public:
    std::vector<Room> lay_out(const FloorOrder& order) const override;
    void stock(Tick& tick) const override;
    void reward(Tick& tick) const override;
    void check_tables(Checker& check, const Content& content) const override;
};

} // namespace meatslicer::sim
