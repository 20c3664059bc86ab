#include "bot/modes/contract/tactics.hpp"
#include "bot/modes/day_shift/tactics.hpp"

namespace meatslicer::bot {
namespace {

class PlainTactics final : public Tactics {};

} // namespace

const Tactics& tactics_of(const Observation& seen) {
    static constexpr PlainTactics plain{};
    static constexpr ContractTactics contract{};
    static constexpr DayShiftTactics day_shift{};
    switch (sim::mode_of(seen.world, seen.content).plan) {
    case sim::Plan::classic:
    case sim::Plan::gauntlet: break;
    case sim::Plan::contract: return contract;
    case sim::Plan::day_shift: return day_shift;
    }
    return plain;
}

} // namespace meatslicer::bot
