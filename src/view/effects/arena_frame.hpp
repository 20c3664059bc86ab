#pragma once

#include "effect_art.hpp"
#include "meatslicer/view/effects/arena_options.hpp"
#include "meatslicer/view/effects/boss_veil.hpp"
#include "meatslicer/view/world/camera.hpp"
#include "world_frame.hpp"

namespace meatslicer::view {

/// All that one drawing of the arena is made from.
struct ArenaFrame : WorldFrame {
    const ArenaOptions& options;
    const EffectArt& art;
    /// The option and the thinning of a crowd, together.
    double own_opacity = 1;
    /// From 0 to 1: how much there is on screen to lose the butcher and the threats in.
    double clutter = 0;
    BossVeil veil;
    /// Under 1 when the player's shots are too many or too large to be shown in full.
    double shot_share = 1;

    Vec2 camera() const { return camera_at(world, fraction); }
    /// From 0 to 1: how much of its warning has passed.
    double warned_share(const sim::Hazard& hazard) const {
        return hazard.warning > 0 && hazard.full_warning > 0
                   ? saturate(1 - (hazard.warning + lag()) / hazard.full_warning)
                   : 1;
    }
};

} // namespace meatslicer::view
