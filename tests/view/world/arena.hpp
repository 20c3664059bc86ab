#pragma once

#include "meatslicer/platform/canvas.hpp"
#include "meatslicer/sim/scenario.hpp"
#include "meatslicer/sim/staging.hpp"
#include "meatslicer/storage/content.hpp"
#include "meatslicer/view/world/arena_view.hpp"
#include "support/paths.hpp"

#include <cstdlib>
#include <utility>

namespace meatslicer::arena_test {

using core::Vec2;
using platform::Image;

inline const sim::Content& tables() {
    static const sim::Content content = storage::load_content(test::source_dir() / "data");
    return content;
}

/// A world that is really stepped, and really drawn in memory.
struct Arena {
    explicit Arena(sim::World start) { enter(std::move(start)); }

    void enter(sim::World start) {
        world = std::move(start);
        view.enter(world, tables());
    }
    void play(int ticks, const sim::Input& input = {}) {
        for (int tick = 0; tick < ticks; ++tick) {
            sim::step(world, tables(), {input}, events);
            view.update(world, tables(), events);
        }
    }
    /// Shows one event, and lets it unfold while the world stands still.
    void show(const sim::Event& event, int ticks) {
        events.clear();
        events.add(event);
        for (int tick = 0; tick < ticks; ++tick) {
            view.update(world, tables(), events);
            events.clear();
        }
    }
    void warp(int room) {
        events.clear();
        sim::warp_to_room(world, tables(), room, events);
        view.update(world, tables(), events);
    }
    Image frame(const view::ArenaOptions& options = {}, const view::PaintedControls& controls = {}) {
        canvas.finish_loading();
        view.draw(canvas.begin_frame(), world, tables(), 1, options, controls);
        return canvas.capture();
    }

    platform::Sprites sprites{test::source_dir() / "assets"};
    platform::Canvas canvas{sprites};
    view::ArenaView view{sprites};
    sim::World world;
    sim::Events events;
};

inline platform::Color colour_at(const Image& image, Vec2 at) {
    return image.at(static_cast<int>(at.x), static_cast<int>(at.y));
}

inline double grey(const Image& image, Vec2 at) {
    const platform::Color colour = colour_at(image, at);
    return 0.299 * colour.red + 0.587 * colour.green + 0.114 * colour.blue;
}

/// Whether the eye would tell the two apart.
inline bool differs(platform::Color first, platform::Color second) {
    constexpr int visible = 40;
    return std::abs(first.red - second.red) + std::abs(first.green - second.green) +
               std::abs(first.blue - second.blue) >
           visible;
}

} // namespace meatslicer::arena_test
