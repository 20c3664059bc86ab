#pragma once

#include "meatslicer/platform/canvas.hpp"
#include "meatslicer/sim/queries.hpp"
#include "meatslicer/sim/scenario.hpp"
#include "meatslicer/storage/content.hpp"
#include "meatslicer/view/actors/bosses/boss_view.hpp"
#include "support/paths.hpp"

#include <algorithm>
#include <vector>

namespace meatslicer::boss_test {

using core::Vec2;
using platform::Color;
using platform::Image;

inline constexpr Color backdrop = platform::rgb(0x0000ff);
inline constexpr Color warning = platform::rgb(0x00ff00);

/// A boss fight, stepped by the real rules and drawn by `BossView` alone.
struct BossStage {
    sim::Content content = storage::load_content(test::source_dir() / "data");
    platform::Sprites sprites{test::source_dir() / "assets"};
    platform::Canvas canvas{sprites};
    view::BossView view{sprites};
    sim::World world;

    BossStage() { canvas.finish_loading(); }

    void begin(int boss) {
        sim::Scenario scenario;
        scenario.floor = 13;
        scenario.player.x = 880;
        scenario.player.y = 220;
        scenario.player.god = true;
        scenario.boss = {1, {boss}};
        world = sim::stage(content, scenario);
        view.enter(world);
    }

    sim::Enemy& body() { return world.enemies.front(); }

    void step(int ticks) {
        sim::Events events;
        for (int tick = 0; tick < ticks; ++tick) {
            sim::step(world, content, {}, events);
            view.update(world, events);
        }
    }

    void step_until_told(double progress) {
        while (!(world.boss->tell && world.boss->tell->progress() > progress) && world.tick < 3600) {
            step(1);
        }
    }

    Image picture(bool ground = false) {
        platform::Painter& painter = canvas.begin_frame();
        painter.clear(backdrop);
        if (ground) {
            view.draw_ground(painter, world, content, 1, warning);
        } else {
            view.draw(painter, 1);
            view.draw_debris(painter, 1);
        }
        return canvas.capture();
    }
};

/// One value for each pixel within `reach` of a point.
inline std::vector<Color> colours_near(const Image& image, Vec2 centre, int reach) {
    std::vector<Color> colours;
    for (int y = -reach; y <= reach; ++y) {
        for (int x = -reach; x <= reach; ++x) {
            if (x * x + y * y <= reach * reach) {
                colours.push_back(image.at(std::clamp(static_cast<int>(centre.x) + x, 0, image.width - 1),
                                           std::clamp(static_cast<int>(centre.y) + y, 0, image.height - 1)));
            }
        }
    }
    return colours;
}

} // namespace meatslicer::boss_test
