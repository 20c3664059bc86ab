#pragma once

#include "effects.hpp"
#include "meatslicer/sim/content.hpp"
#include "meatslicer/sim/events.hpp"
#include "meatslicer/sim/world.hpp"
#include "weapon_looks.hpp"

// From what happened in a tick to what is seen of it. Each function ignores the events that are not its own.
namespace meatslicer::view {

/// What the picture reacts with, and to.
struct Reaction {
    Effects& effects;
    const sim::World& world;
    const sim::Content& content;
    const WeaponLooks& looks;

    /// The first, for an event that is nobody's.
    const sim::Player& player_of(const sim::Event& event) const { return world.players[std::max(0, event.player)]; }
};

/// Shots leaving, landing and exploding.
void show_attack(const Reaction& reaction, const sim::Event& event);
/// Hits, statuses and deaths of enemies and bosses, and what they do themselves.
void show_combat(const Reaction& reaction, const sim::Event& event);
/// What the player suffers, takes and uses.
void show_player_event(const Reaction& reaction, const sim::Event& event);
/// Joining, leaving, falling and rising, and what a ghost does.
void show_party_event(const Reaction& reaction, const sim::Event& event);
void show_quirk(const Reaction& reaction, const sim::Event& event);
/// A honed edge, a charge, a head of steam.
void show_ready_quirks(const Reaction& reaction, const sim::Player& player);
/// What goes on between events: burning, bleeding, bubbling, and the player's passing states.
void show_lasting_states(const Reaction& reaction);

/// Whether it is the affair of only one player among several.
bool is_private(const sim::World& world, const sim::Event& event);

/// The burst and the stains of something of this radius dying.
void spill(Effects& effects, Vec2 at, double radius, Vec2 direction);

} // namespace meatslicer::view
