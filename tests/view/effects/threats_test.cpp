#include "meatslicer/sim/benchmarks.hpp"
#include "support/catch.hpp"
#include "view/world/arena.hpp"

#include <algorithm>
#include <vector>

using namespace meatslicer;
using namespace meatslicer::arena_test;
using sim::HarmKind;

namespace {

constexpr Vec2 centre{250, 320};
constexpr double radius = 44;
constexpr std::array round_harms{HarmKind::knives, HarmKind::fire, HarmKind::pool, HarmKind::blast, HarmKind::barrel};

/// With this share of its warning gone.
sim::Hazard hazard(HarmKind harm, double share, Vec2 at = centre) {
    return {.attacker = {harm},
            .position = at,
            .previous = at,
            .radius = radius,
            .warning = 1 - share,
            .full_warning = 1,
            .life = 5,
            .age = 2 * share};
}

Image showing(Arena& arena, const sim::Hazard& shown, const view::ArenaOptions& options = {}) {
    arena.world.hazards = {shown};
    return arena.frame(options);
}

std::vector<Vec2> circle(Vec2 middle, double reach, double start = 0, double sweep = core::tau) {
    constexpr int count = 60;
    std::vector<Vec2> points(count);
    for (int index = 0; index < count; ++index) {
        points[index] = middle + core::heading(start + sweep * index / count) * reach;
    }
    return points;
}

std::vector<Vec2> disc(Vec2 middle, int reach) {
    std::vector<Vec2> points;
    for (int ring = 2; ring <= reach; ring += 2) {
        std::ranges::copy(circle(middle, ring), std::back_inserter(points));
    }
    return points;
}

template <class Test>
double share_of(const std::vector<Vec2>& points, Test test) {
    return static_cast<double>(std::ranges::count_if(points, test)) / static_cast<double>(points.size());
}

double changed_share(const Image& before, const Image& after, const std::vector<Vec2>& points) {
    return share_of(points, [&](Vec2 at) { return differs(colour_at(before, at), colour_at(after, at)); });
}

double changed_in_grey(const Image& before, const Image& after, const std::vector<Vec2>& points) {
    return share_of(points, [&](Vec2 at) { return std::abs(grey(before, at) - grey(after, at)) > 25; });
}

/// A boss that is awake and stands still at `centre`.
sim::World standing(const char* boss) {
    sim::Scenario scenario{.player = {.x = 800}};
    scenario.boss = {1, tables().find<sim::BossRow>(boss)};
    sim::World world = sim::stage(tables(), scenario);
    sim::Enemy& body = world.enemies.front();
    body.position = body.previous = centre;
    body.age = 2;
    return world;
}

} // namespace

TEST_CASE("A warning marks its true area in the hostile hue, from its first frame", "[threats]") {
    const bool colour_blind = GENERATE(false, true);
    Arena arena(sim::stage(tables(), {}));
    const Image bare = arena.frame();
    for (const HarmKind harm : round_harms) {
        CAPTURE(core::name_of(harm), colour_blind);
        const Image image = showing(arena, hazard(harm, 0), {.colour_blind = colour_blind});
        const auto hostile = [&](Vec2 at) {
            const platform::Color colour = colour_at(image, at);
            return colour.blue > 110 && (colour_blind ? colour.blue - colour.red : colour.red - colour.green) > 45;
        };
        CHECK(share_of(circle(centre, radius), hostile) > 0.75);
        CHECK(share_of(circle(centre, radius + 7), hostile) < 0.15);
    }
    CHECK(changed_share(bare, arena.frame(), circle(centre, radius + 30)) == 0);
    CHECK(arena.sprites.missing().empty());
}

TEST_CASE("A warning fills from the middle as its time runs out", "[threats]") {
    Arena arena(sim::stage(tables(), {}));
    for (const HarmKind harm : round_harms) {
        CAPTURE(core::name_of(harm));
        const Image early = showing(arena, hazard(harm, 0.05));
        const std::vector<Vec2> outer = circle(centre, radius * 0.7);
        const double halfway = changed_in_grey(early, showing(arena, hazard(harm, 0.4)), outer);
        const double late = changed_in_grey(early, showing(arena, hazard(harm, 0.9)), outer);
        CHECK(late > 0.3);
        CHECK(late > halfway);
    }
}

TEST_CASE("In greyscale no two hazards look alike, and none is flat or like the player's pool", "[threats]") {
    const double share = GENERATE(0.6, 1.0);
    Arena arena(sim::stage(tables(), {}));
    arena.world.pools = {{.position = centre, .radius = radius, .life = 5, .age = 1}};
    std::vector<Image> others{arena.frame()};
    arena.world.pools.clear();
    const std::vector<Vec2> inside = disc(centre, 40);
    for (const HarmKind harm : round_harms) {
        CAPTURE(core::name_of(harm), share);
        const Image image = showing(arena, hazard(harm, share));
        CHECK(share_of(inside, [&](Vec2 at) {
                  return std::abs(grey(image, at) - grey(image, at + Vec2{2, 2})) > 20;
              }) > 0.2);
        for (const Image& other : others) {
            CHECK(changed_in_grey(other, image, inside) > 0.35);
        }
        others.push_back(image);
    }
}

TEST_CASE("Live knives and flames stand up from their ground", "[threats]") {
    const HarmKind harm = GENERATE(HarmKind::knives, HarmKind::fire);
    Arena arena(sim::stage(tables(), {}));
    const Image warned = showing(arena, hazard(harm, 0.1));
    const Image live = showing(arena, hazard(harm, 1));
    CHECK(changed_share(warned, live, circle(centre, radius + 8, -0.75 * core::pi, core::pi / 2)) > 0.15);
    CHECK(changed_share(warned, live, circle(centre, radius + 8, 0.25 * core::pi, core::pi / 2)) == 0);
}

TEST_CASE("In greyscale a hazard's edge is a light line in a dark band, all through a horde", "[threats]") {
    const bool colour_blind = GENERATE(false, true);
    const double share = GENERATE(0.1, 1.0);
    Arena arena(sim::stage_benchmark(tables(), sim::Benchmark::horde));
    for (int tick = 0; tick < 150; ++tick) {
        arena.play(1, sim::benchmark_input(arena.world));
    }
    const Vec2 at = {330, 250};
    for (const HarmKind harm : {HarmKind::knives, HarmKind::fire, HarmKind::pool}) {
        CAPTURE(core::name_of(harm), colour_blind, share);
        const Image image = showing(arena, hazard(harm, share, at), {.shake = 0, .colour_blind = colour_blind});
        const auto stands_out = [&](Vec2 point) {
            return grey(image, point) > grey(image, point + core::normalized(point - at) * 3.7) + 60;
        };
        // What stands on it covers some of the far side.
        CHECK(share_of(circle(at, radius), stands_out) > (share < 1 ? 0.9 : 0.6));
    }
}

TEST_CASE("A beam's warning marks its true width and burns along its length", "[threats]") {
    Arena arena(sim::stage(tables(), {}));
    const Image bare = arena.frame();
    const auto beam = [&](double share) {
        sim::Hazard shown = hazard(HarmKind::beam, share, {150, 200});
        shown.radius = 13;
        shown.length = 420;
        return showing(arena, shown);
    };
    const auto row = [](double y, double from) {
        std::vector<Vec2> points(100);
        for (std::size_t index = 0; index < points.size(); ++index) {
            points[index] = {from + static_cast<double>(index), y};
        }
        return points;
    };
    const Image early = beam(0.1);
    CHECK(changed_share(bare, early, row(212, 460)) > 0.85);
    CHECK(changed_share(bare, early, row(220, 460)) == 0);
    CHECK(changed_share(early, beam(0.6), row(204, 260)) > 0.85);
    CHECK(changed_share(early, beam(0.6), row(204, 460)) == 0);
}

TEST_CASE("A beam passes before its boss toward the viewer, and behind it when it points away", "[threats]") {
    Arena arena(standing(GENERATE("auger_prime", "the_foreman")));
    const Image bare = arena.frame();
    sim::Hazard beam = hazard(HarmKind::beam, 1);
    beam.radius = 13;
    beam.length = 240;
    beam.angle = core::pi / 2;
    const Image toward = showing(arena, beam);
    for (int out = 34; out < 240; ++out) {
        CHECK(grey(toward, centre + Vec2{0, 1} * out) > 180);
    }
    beam.angle = -core::pi / 2;
    const Image away = showing(arena, beam);
    CHECK(changed_share(bare, away, disc(centre - Vec2{0, 20}, 16)) == 0);
    CHECK(grey(away, centre - Vec2{0, 130}) > 230);
}

TEST_CASE("A hazard's rim does not cut across a boss that stands in it", "[threats]") {
    Arena arena(standing("the_scald"));
    const Image bare = arena.frame();
    const Vec2 at = centre + Vec2{0, radius};
    const std::vector<Vec2> behind = circle(at, radius, -0.7 * core::pi, 0.4 * core::pi);
    for (const double share : {0.5, 1.0}) {
        CHECK(changed_in_grey(bare, showing(arena, hazard(HarmKind::pool, share, at)), behind) < 0.05);
    }
}

TEST_CASE("Patches of knives or fire are not copies of each other", "[threats]") {
    const HarmKind harm = GENERATE(HarmKind::knives, HarmKind::fire);
    Arena arena(sim::stage(tables(), {}));
    const Image first = showing(arena, hazard(harm, 1));
    for (const Vec2 apart : {Vec2{90, 0}, Vec2{0, 110}, Vec2{400, -70}}) {
        const Image second = showing(arena, hazard(harm, 1, centre + apart));
        CHECK(share_of(disc(centre, 36),
                       [&](Vec2 at) { return std::abs(grey(first, at) - grey(second, at + apart)) > 40; }) > 0.25);
    }
}
