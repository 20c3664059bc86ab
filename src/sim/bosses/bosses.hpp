#pragma once

#include "meatslicer/sim/validity.hpp"
#include "sim/tick.hpp"

#include <variant>

namespace meatslicer::sim {

/// Sets `world.boss` and returns the body, scaled for the floor, the power score, pressure and the `boss_health` stat.
Enemy begin_boss_fight(World& world, const Content& content, BossRef boss);

/// One tick of thought for a living boss that is not pinned. The caller then moves the body by its velocity, applies
/// friction and keeps it in the room. Touch, statuses, death and loot are the caller's too.
void run_boss(Tick& tick, Enemy& body);

/// Calls `use(kit, mind)` with the fight's own kinds of each.
template <class Fight, class Use>
auto with_kit(const Content& content, Fight& fight, Use use) {
    return std::visit([&]<class Kit>(const Kit& kit) { return use(kit, std::get<typename Kit::Mind>(fight.mind)); },
                      content[fight.boss].kit_if(fight.revised));
}

std::optional<Fault> find_boss_fault(const Content& content);
std::optional<Fault> find_boss_fault(const World& world, const Content& content);

} // namespace meatslicer::sim
