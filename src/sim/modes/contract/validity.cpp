#include "sim/modes/contract/contract_mode.hpp"

namespace meatslicer::sim {

void ContractMode::check_tables(Checker& check, const Content& content) const {
    const ContractRules& rules = content.rules.contract;
    check.positive(rules.berserk_damage, "rules.contract.berserk_damage");
    check.between(rules.elite_scraps, 0, most_count, "rules.contract.elite_scraps");
    check.between(rules.boss_scraps, 0, most_count, "rules.contract.boss_scraps");
    check.between(rules.soul_heal, 0, 1000, "rules.contract.soul_heal");
    check.between(rules.soul_surplus, 0, 1000, "rules.contract.soul_surplus");
    check.each("rules.contract.stashes", rules.stashes,
               [&](const StashChance& entry) { check.stash(entry.stash, "stash"); });
    check.positive(rules.zone_layout_weight, "rules.contract.zone_layout_weight");
    check.mass(rules.barrel_mass, "rules.contract.barrel_mass");
}

void ContractMode::check_state(Checker& check, const World& world) const {
    const ContractState& state = contract::state_of(world);
    const int last_room = static_cast<int>(world.rooms.size()) - 1;
    check.between(state.keycard_room, state.keycard == Key::none ? -1 : 0, last_room, "mode.contract.keycard_room");
}

} // namespace meatslicer::sim
