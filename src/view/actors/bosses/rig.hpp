#pragma once

#include "meatslicer/platform/painter.hpp"
#include "meatslicer/sim/world.hpp"

#include <array>
#include <string_view>
#include <vector>

// A boss is drawn as a list of sprites, laid out afresh each tick from its motion.
namespace meatslicer::view::bosses {

using core::Vec2;

/// A frame of reference: +x is its front. A mirrored one lets a limb be posed once for both sides.
struct Joint {
    Vec2 at;
    double angle = 0;
    double scale = 1;
    /// -1 when mirrored.
    double side = 1;

    Joint moved(Vec2 offset, double turn = 0) const {
        const Vec2 step = core::rotated(Vec2{offset.x, offset.y * side} * scale, angle);
        return {at + step, angle + turn * side, scale, side};
    }
    Joint turned(double turn) const { return moved({}, turn); }
    Joint facing(double direction) const { return {at, direction, scale, side}; }
    Joint sized(double factor) const { return {at, angle, scale * factor, side}; }
    std::array<Joint, 2> sides() const { return {{{at, angle, scale, -side}, *this}}; }
};

struct Piece {
    platform::Sprite sprite;
    Vec2 at;
    double angle = 0;
    Vec2 scale{1, 1};
    double opacity = 1;
    /// It falls to the floor when the boss loses it.
    bool loose = false;
};

/// What the view remembers of a boss between ticks. Shares run from 0 to 1.
struct Motion {
    Vec2 at;
    double time = 0;
    /// Its facing, eased.
    double angle = 0;
    /// Grows with the distance walked.
    double gait = 0;
    /// Grows faster while it winds up, dashes or rages: for blades, drills and wheels.
    double spin = 0;
    /// Rises through a tell, and falls once it is over.
    core::EnumMap<sim::BossMove, double> wind;
    /// Jumps to 1 at an attack, then falls.
    core::EnumMap<sim::BossMove, double> strike;
    double flash = 0;
    /// Jumps to 1 when it enrages, changes shape or loses a plate.
    double shock = 0;
    /// The links of a tail that is dragged behind it.
    std::array<Vec2, 4> trail;
};

struct Rig {
    const platform::Sprites& sprites;
    const sim::World& world;
    const sim::Enemy& body;
    const sim::BossFight& fight;
    const Motion& motion;
    std::string_view art;
    std::vector<Piece> pieces;

    /// The body's frame, for art that was made for this hit radius.
    Joint root(double art_radius) const;
    /// The joint's piece, in its enraged look if it has one.
    Piece& put(std::string_view part, const Joint& joint, Vec2 stretch = {1, 1});
    /// `part`, or `part`_tell while the boss winds up or strikes.
    void put_head(const Joint& joint, std::string_view part = "head");
    /// One `part` for each beam in the room, pointing along it. It is squeezed for a beam shorter than `art_length`.
    void put_along_beams(std::string_view part, const Joint& hub, double art_length = 0);

    double wind(sim::BossMove move) const { return motion.wind[move]; }
    double strike(sim::BossMove move) const { return motion.strike[move]; }
    /// Whichever move it is.
    double wind() const;
    double strike() const;
    /// From -1 to 1, at `rate` radians a second.
    double sway(double rate, double phase = 0) const;
    /// From -1 to 1, in step with its walk.
    double stride(double phase = 0) const;
    double angle_to_player() const;
};

/// Lays out a boss's pieces. Each boss specialises this in its own file of rigs/, or the game does not link.
template <class Mind>
void pose(Rig& rig, const Mind& mind);

} // namespace meatslicer::view::bosses
