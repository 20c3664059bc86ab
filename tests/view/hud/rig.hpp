#pragma once

#include "meatslicer/platform/canvas.hpp"
#include "meatslicer/sim/staging.hpp"
#include "meatslicer/storage/content.hpp"
#include "meatslicer/view/hud/hud.hpp"
#include "support/paths.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace meatslicer::test {

/// The HUD by itself, over black.
struct HudRig {
    explicit HudRig(std::string_view mode = "descent")
        : world(sim::start_run(content, {.seed = "HUD", .mode = content.find<sim::ModeRow>(mode)})) {
        ui.keep_log(&log);
    }

    void draw() {
        ui.begin_frame(canvas.begin_frame(), input);
        hud.draw(ui, world, content, options);
    }
    std::string faults() {
        draw();
        return fmt::format("{}", fmt::join(log.faults(), "\n"));
    }
    void tell(const sim::Event& event) {
        sim::Events events;
        events.add(event);
        hud.update(world, content, events);
    }
    void wait(double seconds) {
        for (int tick = 0; tick < seconds * sim::ticks_per_second; ++tick) {
            hud.update(world, content, {});
        }
        draw();
    }
    void offer(sim::Pickup pickup) {
        pickup.position = world.players[0].position + core::Vec2{60, 0};
        world.room().pickups = {pickup};
    }

    sim::Content content = storage::load_content(test::source_dir() / "data");
    sim::World world;
    platform::Sprites sprites{test::source_dir() / "assets"};
    platform::Canvas canvas{sprites};
    view::Ui ui{sprites};
    view::Hud hud;
    view::LayoutLog log;
    platform::FrameInput input{.seconds = 0.25};
    view::HudOptions options{.buttons = {{{.swap = platform::Key::r, .use = platform::Key::space}}}};
};

/// The light in one part of the picture.
inline double brightness(HudRig& rig, const core::Rect& area) {
    rig.canvas.finish_loading();
    rig.draw();
    const platform::Image picture = rig.canvas.capture();
    double total = 0;
    for (int y = static_cast<int>(area.top); y < area.bottom; ++y) {
        for (int x = static_cast<int>(area.left); x < area.right; ++x) {
            total += picture.at(x, y).green;
        }
    }
    return total;
}

} // namespace meatslicer::test
