#pragma once

#include "arena_frame.hpp"
#include "hostile_art.hpp"

namespace meatslicer::view {

/// Draws everything that can hurt the player, and its warnings. Nothing here is thinned, and no option fades it.
class Threats {
public:
    explicit Threats(const Sprites& sprites);

    /// Pools, marked ground, scorches, and the bulges of enemies to come.
    void draw_ground(const ArenaFrame& frame) const;
    /// Rims, blades, flames and beams: over the player's effects, so that those can hide none of them.
    void draw_hazards(const ArenaFrame& frame) const;
    void draw_shots(const ArenaFrame& frame) const;

private:
    const HostileArt& art_for(const ArenaFrame& frame) const { return frame.options.colour_blind ? azure_ : magenta_; }
    void draw_bulge(const ArenaFrame& frame, Vec2 at, double radius, double time_left) const;

    HostileArt magenta_;
    HostileArt azure_;
    std::vector<Sprite> bulge_;
};

} // namespace meatslicer::view
