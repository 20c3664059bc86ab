#pragma once

#include "meatslicer/sim/content.hpp"
#include "meatslicer/sim/floor/cover.hpp"
#include "meatslicer/sim/world.hpp"

// The rule of the room that is in force.
namespace meatslicer::sim {

/// Calls `visit(rule, state)`, unless there is none.
template <class AnyWorld, class Visitor>
void visit_rule(AnyWorld& world, const Content& content, Visitor visit) {
    if (!world.zone) {
        return;
    }
    const auto with_state = [&]<class Rule>(const Rule& rule) {
        if (auto* state = std::get_if<typename Rule::State>(&world.rule)) {
            visit(rule, *state);
        }
    };
    std::visit(with_state, content[world.zone].rule);
}

/// What the room itself is about to do to the players.
Dangers room_dangers(const World& world, const Content& content);

/// As for its room, with what the rule has put in the way.
std::optional<Obstruction> obstruction(const World& world, const Content& content, Vec2 from, Vec2 to);

} // namespace meatslicer::sim
