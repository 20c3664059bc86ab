#include "bot/modes/contract/tactics.hpp"

namespace meatslicer::bot {
namespace {

class PlainTactics final : public Tactics {};

} // namespace

const Tactics& tactics_of(const Observation& seen) {
    static constexpr PlainTactics plain{};
    static constexpr ContractTactics contract{};
    switch (sim::mode_of(seen.world, seen.content).plan) {
    case sim::Plan::classic:
    case sim::Plan::gauntlet: break;
    case sim::Plan::contract: return contract;
    }
    return plain;
}

} // namespace meatslicer::bot
