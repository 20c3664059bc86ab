#pragma once

#include "sim/modes/mode.hpp"

namespace meatslicer::sim {

/// The four jobs upstairs. A run is one room, which is its site.
class DayShiftMode final : public Mode {
public:
    ModeState fresh_state() const override { return DayShiftState{}; }
    void play(Tick& tick, const Inputs& inputs) const override;

    std::vector<Room> lay_out(const FloorOrder&) const override { return {{.type = RoomType::start}}; }
    void stock(Tick& tick) const override;
    void reward(Tick&) const override {}

    void check_tables(Checker& check, const Content& content) const override;
    void check_slips(Checker& check, const Content& content) const override;
    void check_state(Checker& check, const World& world, const Content& content) const override;
};

} // namespace meatslicer::sim
