#pragma once

#include "meatslicer/sim/modes/contract/contract.hpp"
#include "sim/modes/classic/classic.hpp"

namespace meatslicer::sim {

class ContractMode final : public ClassicMode {
public:
    ModeState fresh_state() const override { return ContractState{}; }

    // floors.cpp
    std::vector<Room> lay_out(const FloorOrder& order) const override;
    void fit_out(const FloorOrder& order, std::vector<Room>& rooms) const override;
    void press_buttons(Tick& tick, Player& player, const Input& input) const override;
    int least_elites(const Tick& tick) const override;
    bool keeps_doors_shut(const Tick& tick) const override;

    // stock.cpp
    void stock(Tick& tick) const override;
    void welcome(Tick& tick, bool first_time) const override;
    void trade(Tick& tick, const Player& player, const Pickup& goods, bool bought) const override;
    void reward(Tick& tick) const override;
    void drop_for_kill(Tick& tick, const Enemy& enemy) const override;
    void spill_purse(Tick& tick, Vec2 position, int amount) const override;
    int price_of(const Tick& tick, const Pickup& goods) const override;

    // supplies.cpp
    void play(Tick& tick, const Inputs& inputs) const override;
    bool has_use_for(const World& world, const Content& content, const Player& player,
                     const Pickup& pickup) const override;
    void take(Tick& tick, Player& player, const Pickup& pickup) const override;
    Boons boons(const World& world, const Content& content, const Player& player) const override;
    bool absorb_hit(Tick& tick, Player& player) const override;

    // validity.cpp
    void check_tables(Checker& check, const Content& content) const override;
    void check_state(Checker& check, const World& world, const Content& content) const override;
};

} // namespace meatslicer::sim
