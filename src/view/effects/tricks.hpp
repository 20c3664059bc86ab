#pragma once

#include "arena_frame.hpp"
#include "reactions.hpp"
#include "shot_traits.hpp"

// How the weapons' tricks, rays and siphons look. Those that return a bool say whether the thing was theirs to show.
namespace meatslicer::view {

/// A hive, or a stake with its wire.
bool draw_trick_trap(const ArenaFrame& frame, const sim::Trap& trap, const WeaponLook& look);
bool shapes_its_shots(const sim::Trick& trick);
/// A fly, or a wave or a bubble as wide as it truly is.
void draw_trick_shot(const ArenaFrame& frame, const sim::Shot& shot, const ShotPose& pose, const WeaponLook& look);
/// The ice that grows on an enemy who is being frozen.
void draw_frost(const ArenaFrame& frame);

bool show_trick(const Reaction& reaction, const sim::Event& event);
/// The sparks of saws on walls.
void show_lasting_tricks(const Reaction& reaction);
/// The burst of a recipe being made.
void show_recipe(const Reaction& reaction, const sim::Event& event);

} // namespace meatslicer::view
