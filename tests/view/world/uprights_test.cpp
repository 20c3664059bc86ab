#include "meatslicer/platform/canvas.hpp"
#include "meatslicer/sim/scenario.hpp"
#include "meatslicer/sim/staging.hpp"
#include "meatslicer/storage/content.hpp"
#include "meatslicer/view/world/arena_view.hpp"
#include "support/catch.hpp"
#include "support/paths.hpp"

#include <cstdlib>
#include <functional>

using namespace meatslicer;
using core::Vec2;

namespace {

constexpr Vec2 spot{300, 300};

using Staging = std::function<void(sim::World&)>;

struct Stage {
    sim::Content content = storage::load_content(test::source_dir() / "data");
    platform::Sprites sprites{test::source_dir() / "assets"};
    platform::Canvas canvas{sprites};

    Stage() { canvas.finish_loading(); }

    platform::Image picture(std::initializer_list<Staging> things) {
        sim::World world = sim::stage(content, {.player = {.x = 800, .y = 500}});
        for (const Staging& add : things) {
            add(world);
        }
        view::ArenaView view(sprites);
        view.draw(canvas.begin_frame(), world, content, 1);
        return canvas.capture();
    }

    Staging enemy(std::string_view id, Vec2 at, bool elite = false) {
        return [=, this](sim::World& world) {
            sim::add_enemy(world, content, content.find<sim::EnemyRow>(id), at, elite)->sigil = 0;
        };
    }

    Staging boss(Vec2 at) {
        return [=, this](sim::World& world) {
            sim::Enemy* body = sim::add_boss(world, content, content.find<sim::BossRow>("plate_father"));
            body->position = body->previous = at;
            body->sigil = 0;
        };
    }

    /// From 1, when the subject looks as it does alone, to 0, when only the other thing shows where the subject is.
    double share_seen(const Staging& subject, const Staging& other) {
        const platform::Image both = picture({subject, other});
        const double to_other = difference(both, picture({other}));
        return to_other / (to_other + difference(both, picture({subject})));
    }

    static double difference(const platform::Image& one, const platform::Image& two) {
        constexpr int reach = 3;
        int total = 0;
        for (int y = static_cast<int>(spot.y) - reach; y < spot.y + reach; ++y) {
            for (int x = static_cast<int>(spot.x) - reach; x < spot.x + reach; ++x) {
                const platform::Color a = one.at(x, y);
                const platform::Color b = two.at(x, y);
                total += std::abs(a.red - b.red) + std::abs(a.green - b.green) + std::abs(a.blue - b.blue);
            }
        }
        return total;
    }
};

void butcher(sim::World& world) {
    world.players[0].position = world.players[0].previous = spot;
}

void heart(sim::World& world) {
    sim::Pickup pickup{.kind = sim::PickupKind::heart};
    pickup.position = pickup.previous = pickup.origin = spot;
    sim::add_pickup(world, pickup);
}

void hostile_shot(sim::World& world) {
    sim::HostileShot shot;
    shot.position = shot.previous = spot;
    shot.radius = 8;
    shot.life = 1;
    world.hostile_shots.push_back(shot);
}

void pillar(sim::World& world) {
    world.room().props.push_back(
        {.kind = sim::PropKind::pillar, .area = core::Rect::around(spot + Vec2{0, 24}, {32, 32})});
}

} // namespace

TEST_CASE_METHOD(Stage, "of two figures, the one whose feet are lower is in front", "[uprights]") {
    const auto spitter_seen = [&](double lower) {
        const Staging shambler = enemy("shambler", spot + Vec2{0, lower});
        return difference(picture({shambler, enemy("spitter", spot)}), picture({shambler}));
    };
    CHECK(spitter_seen(-6) > 1000);
    CHECK(spitter_seen(6) == 0);
}

TEST_CASE_METHOD(Stage, "nothing tall hides a butcher, a pickup or a shot", "[uprights]") {
    const std::vector<Staging> tall{enemy("bulwark", spot + Vec2{0, 14}, true), boss(spot + Vec2{0, 30}), pillar};
    const std::vector<Staging> subjects{butcher, heart, hostile_shot};
    for (std::size_t thing = 0; thing < tall.size(); ++thing) {
        for (std::size_t subject = 0; subject < subjects.size(); ++subject) {
            CAPTURE(thing, subject);
            CHECK(share_seen(subjects[subject], tall[thing]) > 0.6);
        }
    }
}

TEST_CASE_METHOD(Stage, "a butcher is rimmed in white only when foes press on him", "[uprights]") {
    const auto white_pixels = [&](double gap) {
        const platform::Image image =
            picture({butcher, enemy("spitter", spot + Vec2{-gap, 0}), enemy("spitter", spot + Vec2{0, gap})});
        int count = 0;
        for (int y = -50; y < 0; ++y) {
            for (int x = -25; x < 25; ++x) {
                count +=
                    image.at(static_cast<int>(spot.x) + x, static_cast<int>(spot.y) + y) == platform::white ? 1 : 0;
            }
        }
        return count;
    };
    CHECK(white_pixels(36) > white_pixels(200) + 100);
}

TEST_CASE_METHOD(Stage, "an Exploder is never lost behind another enemy", "[uprights]") {
    const Staging bull = enemy("bulwark", spot + Vec2{0, 10});
    CHECK(difference(picture({enemy("exploder", spot), bull}), picture({enemy("exploder", spot)})) == 0);
    CHECK(difference(picture({enemy("mini", spot), bull}), picture({enemy("mini", spot)})) > 1000);
}

TEST_CASE_METHOD(Stage, "a long block does not cut into a figure beside it", "[uprights]") {
    const Staging block = [](sim::World& world) {
        world.room().props.push_back({.kind = sim::PropKind::block, .area = {spot.x - 10, 200, spot.x + 30, 400}});
    };
    const Staging beside = enemy("splitter", spot - Vec2{12, 0});
    CHECK(difference(picture({beside, block}), picture({beside})) == 0);
}

TEST_CASE_METHOD(Stage, "an enemy shows through a boss or a pillar that stands before it", "[uprights]") {
    CHECK(share_seen(enemy("mini", spot), boss(spot + Vec2{0, 30})) > 0.8);
    CHECK(share_seen(enemy("mini", spot), pillar) > 0.6);
}
