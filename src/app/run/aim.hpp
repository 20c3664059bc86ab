#pragma once

#include "meatslicer/sim/step.hpp"

#include <optional>

// The helping hands. They only choose an input, so a replay needs to know nothing of them.
namespace meatslicer::app {

/// Where to aim to hit the nearest enemy, if there is one.
std::optional<core::Vec2> auto_aim_point(const sim::World& world, const sim::Content& content,
                                         const sim::Player& player);

/// A stick's aim, drawn toward an enemy that it nearly points at.
core::Vec2 assisted_aim_point(const sim::World& world, const sim::Content& content, const sim::Player& player,
                              core::Vec2 aim_point);

/// Whether to hold the trigger: while an enemy is in reach, letting go of a beam once it is charged.
bool auto_fire_pulls(const sim::World& world, const sim::Content& content, const sim::Player& player);

/// What the first player of a staged scene does until someone takes the controls: it stands and shoots.
sim::Input sentry_input(const sim::World& world, const sim::Content& content);

} // namespace meatslicer::app
