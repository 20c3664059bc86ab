#pragma once

#include "arena_frame.hpp"

namespace meatslicer::view {

/// Draws everything that can hurt the player, and its warnings. Nothing here is thinned, and no option fades it.
class Threats {
public:
    explicit Threats(const Sprites& sprites);

    /// Pools, the fill of warnings, and the sigils of enemies to come.
    void draw_ground(const ArenaFrame& frame) const;
    /// Rims, blades, flames and beams: over the player's effects, so that those can hide none of them.
    void draw_hazards(const ArenaFrame& frame) const;
    void draw_shots(const ArenaFrame& frame) const;

private:
    struct Livery {
        Livery(const Sprites& sprites, std::string_view folder);

        core::EnumMap<sim::ShotLook, Sprite> shots;
        Sprite spike;
        std::vector<Sprite> pool;
        std::vector<Sprite> fire;
    };

    const Livery& livery(const ArenaFrame& frame) const { return frame.options.colour_blind ? azure_ : magenta_; }
    void draw_sigil(const ArenaFrame& frame, Vec2 at, double radius, double time_left) const;
    void draw_thicket(const ArenaFrame& frame, const sim::Hazard& hazard) const;

    Livery magenta_;
    Livery azure_;
    Sprite sigil_;
};

} // namespace meatslicer::view
