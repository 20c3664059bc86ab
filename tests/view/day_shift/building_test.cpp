#include "view/modes/day_shift/building/building.hpp"

#include "meatslicer/sim/modes/day_shift/day_shift.hpp"
#include "meatslicer/sim/step.hpp"
#include "support/catch.hpp"
#include "view/modes/day_shift/building/equipment.hpp"
#include "view/world/arena.hpp"

#include <fmt/format.h>

#include <numeric>

using namespace meatslicer;
using namespace meatslicer::arena_test;
using core::Rect;
using view::day_shift::Building;
namespace rules = sim::day_shift;

namespace {

/// One building, drawn without its things.
struct Visit {
    explicit Visit(std::string_view mode)
        : world(sim::start_run(tables(), {.seed = "VISIT", .mode = tables().find<sim::ModeRow>(mode)})),
          site(rules::site_of(world, tables())) {}

    /// With `middle` in the middle of the picture.
    Image look_at(Vec2 middle) {
        const Building building(sprites, tables(), site);
        const Vec2 corner = middle - core::canvas_size / 2;
        world.camera.previous = world.camera.position = corner;
        platform::Painter& painter = canvas.begin_frame();
        const view::ArenaFrame frame{{painter, world, tables()}, options, art};
        {
            const auto moved = painter.shift(-corner);
            building.paint_ground(painter, art, Rect::spanning(corner, corner + core::canvas_size));
            for (std::size_t part = 0; part < building.uprights().size(); ++part) {
                building.draw_upright(frame, fonts, part);
            }
            building.draw_air(frame);
        }
        return canvas.capture();
    }

    sim::DayShiftState& state() { return rules::state_of(world); }

    platform::Sprites sprites{test::source_dir() / "assets"};
    platform::Canvas canvas{sprites};
    view::Fonts fonts{sprites};
    view::EffectArt art{sprites};
    view::ArenaOptions options;
    sim::World world;
    sim::SiteRow site;
};

int pixels_changed(const Image& before, const Image& after) {
    return std::inner_product(before.pixels.begin(), before.pixels.end(), after.pixels.begin(), 0, std::plus{},
                              [](platform::Color a, platform::Color b) { return differs(a, b) ? 1 : 0; });
}

} // namespace

TEST_CASE("Every site's fittings have art in both tiers, and its light never hides a thing", "[building][day_shift]") {
    const platform::Sprites sprites(test::source_dir() / "assets");
    for (const sim::SiteRow& site : tables().sites) {
        for (const rules::Fitting& fitting : site.fittings) {
            const auto is_in = [&](std::string_view folder) {
                const auto sprite = sprites.find(fmt::format("site/{}/{}", folder, fitting.art));
                return sprite && sprites.exists_in(*sprite, platform::Tier::hd);
            };
            const bool is_words = fitting.art.starts_with("sign:") || fitting.art.starts_with("stencil:");
            CAPTURE(site.id, fitting.art);
            CHECK((fitting.solid ? is_in("solid") : is_words || is_in("hung") || is_in("flat") || is_in("run")));
        }
        const Building building(sprites, tables(), site);
        int dimmest = 255;
        for (int y = -100; y < site.bounds.bottom + 100; y += 50) {
            for (int x = -100; x < site.bounds.right + 100; x += 50) {
                const platform::Color light = building.light_at({1.0 * x, 1.0 * y});
                dimmest = std::min<int>(dimmest, std::max({light.red, light.green, light.blue}));
            }
        }
        CHECK(dimmest >= 255 * 3 / 4);
    }
    CHECK(sprites.missing().empty());
}

TEST_CASE("An in-tray grows with its station's backlog", "[building][day_shift]") {
    Visit visit("day_shift");
    const auto with_backlog = [&](int backlog) {
        visit.state().office.workplaces[1].backlog = backlog;
        return visit.look_at(visit.site.stations[1].at);
    };
    const Image empty = with_backlog(0);
    const int one = pixels_changed(empty, with_backlog(1));
    CHECK(one > 100);
    CHECK(pixels_changed(empty, with_backlog(4)) > one + 100);
}

TEST_CASE("A cabinet shows its letters and its drawer, and not whether it is the client's", "[building][day_shift]") {
    Visit visit("audit");
    rules::Audit& audit = visit.state().audit;
    const std::size_t wanted = rules::cabinet_of_client(visit.world, tables());
    const auto look = [&] { return visit.look_at(visit.site.cabinets[wanted]); };
    const Image before = look();
    while (rules::cabinet_of_client(visit.world, tables()) == static_cast<int>(wanted)) {
        audit.client = (audit.client + 1) % static_cast<int>(tables().rules.day_shift.audit.clients.size());
    }
    CHECK(pixels_changed(before, look()) == 0);

    audit.cabinets[wanted].pulled = true;
    const Image pulled = look();
    CHECK(pixels_changed(before, pulled) > 200);
    audit.cabinets[wanted].range = (audit.cabinets[wanted].range + 1) % rules::cabinet_count;
    CHECK(pixels_changed(pulled, look()) > 50);
}

TEST_CASE("The shredder stirs only while it eats", "[building][day_shift]") {
    Visit visit("audit");
    const Image idle = visit.look_at(visit.site.shredder);
    visit.world.play_ticks += 7;
    CHECK(pixels_changed(idle, visit.look_at(visit.site.shredder)) == 0);
    visit.state().audit.shredding = 1;
    CHECK(pixels_changed(idle, visit.look_at(visit.site.shredder)) > 200);
}

TEST_CASE("A fitting with no art is seen, and fills its floor and no more", "[building][day_shift]") {
    Visit visit("clear_out");
    const Vec2 middle = visit.site.start;
    const Image bare = visit.look_at(middle);
    visit.site.fittings.push_back({"hat_stand", Rect::around(middle, {30, 30})});
    for (const bool solid : {true, false}) {
        visit.site.fittings.back().solid = solid;
        const Image fitted = visit.look_at(middle);
        const auto has_changed = [&](Vec2 offset) {
            const Vec2 at = core::canvas_size / 2 + offset;
            return differs(colour_at(bare, at), colour_at(fitted, at));
        };
        CHECK(has_changed({0, 0}));
        CHECK_FALSE(has_changed({0, -34}));
    }
    CHECK(visit.sprites.missing().empty());
}

TEST_CASE("A failing tube flashes at most three times a second, and not at all with flashes off",
          "[building][day_shift]") {
    using view::day_shift::tube_outage;
    int most = 0;
    int all = 0;
    for (int second = 0; second < 60; ++second) {
        int flashes = 0;
        for (int tick = 0; tick < sim::ticks_per_second; ++tick) {
            const double now = second + tick * sim::dt;
            flashes += tube_outage(now + sim::dt, 1) < tube_outage(now, 1) ? 1 : 0;
        }
        most = std::max(most, flashes);
        all += flashes;
        CHECK(tube_outage(second, 0) == tube_outage(0, 0));
    }
    CHECK(most <= 3);
    CHECK(all >= 30);
}
