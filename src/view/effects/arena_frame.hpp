#pragma once

#include "effect_art.hpp"
#include "meatslicer/sim/content.hpp"
#include "meatslicer/sim/world.hpp"
#include "meatslicer/view/effects/arena_options.hpp"
#include "meatslicer/view/effects/boss_veil.hpp"
#include "meatslicer/view/world/camera.hpp"

namespace meatslicer::view {

/// All that one drawing of the arena is made from.
struct ArenaFrame {
    Painter& painter;
    const sim::World& world;
    const sim::Content& content;
    const ArenaOptions& options;
    const EffectArt& art;
    /// How far the world's things are from their previous place to their present one.
    double fraction = 1;
    /// The option and the thinning of a crowd, together.
    double own_opacity = 1;
    /// From 0 to 1: how much there is on screen to lose the butcher and the threats in.
    double clutter = 0;
    BossVeil veil;

    template <class Thing>
    Vec2 place(const Thing& thing) const {
        return core::lerp(thing.previous, thing.position, fraction);
    }
    Vec2 camera() const { return camera_at(world, fraction); }
    /// The time from this frame to the world's present.
    double lag() const { return (1 - fraction) * sim::dt; }
    /// From 0 to 1: how much of its warning has passed.
    double warned_share(const sim::Hazard& hazard) const {
        return hazard.warning > 0 && hazard.full_warning > 0
                   ? saturate(1 - (hazard.warning + lag()) / hazard.full_warning)
                   : 1;
    }
    /// A clock for loops, which stands still when the world does.
    double seconds() const { return static_cast<double>(world.play_ticks) * sim::dt - lag(); }
};

} // namespace meatslicer::view
