#pragma once

#include "sim/tick.hpp"

// Grease and its fire, for rules, enemies and bosses alike.
namespace meatslicer::sim {

/// Between the patches of a line or a puddle.
inline constexpr double patch_pitch = 26;

/// How grease is put down.
struct Spill {
    /// The time until it lands.
    double delay = 0;
    /// With this it lands alight.
    std::optional<Attacker> lit_by;
    bool seeps = false;
};

/// One patch, unless there is one there already, or no floor.
void spill(Tick& tick, Vec2 place, const Spill& how = {});
/// It lands from `from` on, at `speed`.
void spill_line(Tick& tick, Vec2 from, Vec2 to, double speed, const Spill& how = {});
/// A patch with a ring of them round it.
void spill_puddle(Tick& tick, Vec2 centre, double radius);

/// Lights all the grease that a circle touches, and says whether there was any.
bool light_grease(Tick& tick, const Circle& area, Attacker attacker = {}, int lighter = nobody);
/// The first patch under a circle that passes the test, or null.
template <class Test>
const GreasePatch* patch_under(const World& world, const Circle& area, Test test) {
    const auto found = std::ranges::find_if(world.grease.patches, [&](const GreasePatch& patch) {
        return within(patch.position, area.centre, area.radius + patch_radius) && test(patch);
    });
    return found != world.grease.patches.end() ? &*found : nullptr;
}

void run_grease(Tick& tick);
void list_grease_dangers(const World& world, Dangers& dangers);
void check_grease(Checker& check, const World& world);

} // namespace meatslicer::sim
