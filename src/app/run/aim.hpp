#pragma once

#include "meatslicer/sim/step.hpp"

#include <optional>
#include <vector>

// The helping hands. They only choose an input, so a replay needs to know nothing of them.
namespace meatslicer::app {

/// Something that the aim may be drawn to.
struct AimMark {
    core::Vec2 point;
    double radius = 0;
};

/// What the functions below go by in a mode that has no enemies, and one player.
class ModeAim {
public:
    /// The likeliest first.
    virtual std::vector<AimMark> marks(const sim::World&, const sim::Content&) const = 0;
    virtual bool pulls_trigger(const sim::World&, const sim::Content&) const = 0;
    /// The reach of what is in hand, if it is used up close.
    virtual std::optional<double> arms_length(const sim::World&, const sim::Content&) const = 0;
    virtual bool is_aiming(const sim::World&) const = 0;
    virtual core::Vec2 sentry_move(const sim::World&) const = 0;

protected:
    ~ModeAim() = default;
};

/// Null for a mode that is fought against enemies.
const ModeAim* own_aim_of(sim::Plan plan);

/// How far from the player a stick's aim stays, however far it is tilted. None lets the tilt decide.
std::optional<double> fixed_stick_reach(const sim::World& world, const sim::Content& content);

/// False while his hands are on something that is not aimed.
bool is_aiming(const sim::World& world, const sim::Content& content);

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
