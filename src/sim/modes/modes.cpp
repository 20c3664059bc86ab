#include "meatslicer/sim/floor/generate.hpp"
#include "sim/arena.hpp"
#include "sim/modes/classic/classic.hpp"
#include "sim/modes/contract/contract_mode.hpp"
#include "sim/modes/day_shift/day_shift_mode.hpp"
#include "sim/modes/gauntlet/gauntlet.hpp"

namespace meatslicer::sim {

const Mode& hooks_of(Plan plan) {
    static constexpr ClassicMode classic{};
    static constexpr ContractMode contract{};
    static constexpr GauntletMode gauntlet{};
    static constexpr DayShiftMode day_shift{};
    switch (plan) {
    case Plan::classic: break;
    case Plan::contract: return contract;
    case Plan::gauntlet: return gauntlet;
    case Plan::day_shift: return day_shift;
    }
    return classic;
}

ModeState fresh_state(const ModeRow& mode) {
    return hooks_of(mode).fresh_state();
}

void Mode::play(Tick& tick, const Inputs& inputs) const {
    play_arena(tick, inputs);
}

bool Mode::is_won(const Tick& tick) const {
    const Room& room = tick.world.room();
    return room.type == RoomType::boss && room.cleared &&
           tick.world.floor == mode_of(tick.world, tick.content).final_floor;
}

bool Mode::is_lost(const Tick& tick) const {
    return std::ranges::none_of(tick.world.players, &Player::is_standing);
}

} // namespace meatslicer::sim
