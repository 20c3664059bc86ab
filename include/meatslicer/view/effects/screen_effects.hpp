#pragma once

#include "meatslicer/platform/painter.hpp"
#include "meatslicer/view/effects/arena_options.hpp"

namespace meatslicer::view {

/// What happens to the whole picture: shake, flashes and coloured edges.
class ScreenEffects {
public:
    /// In canvas pixels, along each axis.
    static constexpr double most_shake = 14;

    /// Raises the one shake value toward `strength`, from 0 to 1. Many small knocks never add up to a big one.
    void shake(double strength);
    /// A recoil: the picture jumps by `offset` and comes back.
    void kick(core::Vec2 offset);
    /// Lights the whole screen. False when it was dropped, to keep to three flashes a second.
    bool flash(platform::Color colour);
    /// Lights the edges, under the same limit.
    bool flash_edges(platform::Color colour);
    /// Colours the edges for as long as this is called each tick.
    void hold_edges(platform::Color colour);
    /// While it is on, what is asked for concerns one player of several: shakes and flashes are faint, and neither
    /// kicks nor flashes at the edges are shown.
    void muffle(bool on) { muffled_ = on; }

    void update();
    core::Vec2 offset(double fraction, const ArenaOptions& options) const;
    void draw(platform::Painter& painter, const ArenaOptions& options) const;

private:
    struct Wash {
        platform::Color colour;
        double strength = 0;
    };

    bool start(Wash& wash, platform::Color colour);

    bool muffled_ = false;
    int ticks_ = 0;
    int flash_wait_ = 0;
    double shake_ = 0;
    core::Vec2 kick_;
    Wash flash_;
    Wash edge_flash_;
    Wash held_;
};

} // namespace meatslicer::view
