#include "bot/modes/contract/tactics.hpp"

#include "bot/modes/contract/encounters.hpp"

namespace meatslicer::bot {

// A secret wall's tell is faint, so whether the bot sees it is a toss for each floor, the same for every skill.
std::optional<Errand> ContractTactics::errand(const Observation& seen) const {
    constexpr double secret_chance = 0.5;
    for (const sim::Side side : core::all_of<sim::Side>()) {
        if (seen.room.doors[side].hidden &&
            core::Random::derive(seen.world.seed, "bot's eye", {seen.world.floor}).chance(secret_chance)) {
            return Errand{.place = doorstep(seen, side), .searches = true};
        }
    }
    return attend_encounter(seen);
}

double ContractTactics::appetite(const Observation&, const sim::Pickup& pickup) const {
    constexpr double treat = 0.04;
    return pickup.kind == sim::PickupKind::reroll ? 0 : treat;
}

} // namespace meatslicer::bot
