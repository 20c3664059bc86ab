#pragma once

#include "meatslicer/app/context.hpp"
#include "meatslicer/platform/window.hpp"

#include <array>

namespace meatslicer::app {

/// The F3 panel: the latest frame times, and counts of what is in the world.
class Diagnostics {
public:
    void add_frame(double seconds);
    void draw(Context& context, const sim::World* world, platform::Window& window) const;

private:
    /// A ring, whose oldest entry is at `next_`.
    std::array<double, 100> frame_ms_{};
    std::size_t next_ = 0;
};

/// What the rules test for hits, at the last tick.
void draw_hit_circles(platform::Painter& painter, const sim::World& world, const sim::Content& content);

} // namespace meatslicer::app
