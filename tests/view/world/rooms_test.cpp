#include "meatslicer/platform/canvas.hpp"
#include "meatslicer/sim/scenario.hpp"
#include "meatslicer/sim/staging.hpp"
#include "meatslicer/storage/content.hpp"
#include "meatslicer/view/world/arena_view.hpp"
#include "support/catch.hpp"
#include "support/paths.hpp"

#include <algorithm>
#include <cstdlib>

using namespace meatslicer;
using core::Rect;
using core::Vec2;
using platform::Color;
using platform::Image;
using sim::RoomShape;
using sim::Side;
using sim::Theme;

namespace {

const sim::Content& shipped() {
    static const sim::Content content = storage::load_content(test::source_dir() / "data");
    return content;
}

/// The first room of a run, made over into a bare one with no doors, and really drawn.
struct Showroom {
    Showroom() { remake(Theme::abattoir, RoomShape::full_hall); }

    void remake(Theme theme, RoomShape shape, const std::string& seed = "1") {
        world = sim::start_run(shipped(), {.seed = seed, .god = true});
        world.room() = {
            .theme = theme, .bounds = shipped().rules.shapes[shape].bounds, .visited = true, .cleared = true};
    }
    void play(double seconds) {
        for (int tick = 0; tick < seconds * sim::ticks_per_second; ++tick) {
            sim::step(world, shipped(), {sim::Input{}}, events);
            view.update(world, shipped(), events);
        }
    }
    void warp(int room) {
        events.clear();
        sim::warp_to_room(world, shipped(), room, events);
        view.update(world, shipped(), events);
    }
    Image frame() {
        canvas.finish_loading();
        view.draw(canvas.begin_frame(), world, shipped(), 1, {.shake = 0, .flashes = 0}, {});
        return canvas.capture();
    }
    Image first_frame() {
        view.enter(world, shipped());
        return frame();
    }

    platform::Sprites sprites{test::source_dir() / "assets"};
    platform::Canvas canvas{sprites};
    view::ArenaView view{sprites};
    sim::World world;
    sim::Events events;
};

/// Of `measure(x, y)` over an area's pixels.
template <class Measure>
double mean_over(const Rect& area, Measure measure) {
    double sum = 0;
    for (int y = static_cast<int>(area.top); y < area.bottom; ++y) {
        for (int x = static_cast<int>(area.left); x < area.right; ++x) {
            sum += measure(x, y);
        }
    }
    return sum / (area.width() * area.height());
}

double brightness(const Image& image, const Rect& area) {
    return mean_over(area, [&](int x, int y) {
        const Color colour = image.at(x, y);
        return 0.299 * colour.red + 0.587 * colour.green + 0.114 * colour.blue;
    });
}

double redness(const Image& image, const Rect& area) {
    return mean_over(area, [&](int x, int y) { return image.at(x, y).red - image.at(x, y).green; });
}

double share_changed(const Image& a, const Image& b, const Rect& area, int visible = 24) {
    return mean_over(area, [&](int x, int y) {
        const Color first = a.at(x, y);
        const Color second = b.at(x, y);
        return std::max({std::abs(first.red - second.red), std::abs(first.green - second.green),
                         std::abs(first.blue - second.blue)}) > visible;
    });
}

} // namespace

TEST_CASE("Every theme, shape, kind of room and door has its art", "[rooms]") {
    Showroom show;
    for (const Theme theme : core::all_of<Theme>()) {
        for (const RoomShape shape : core::all_of<RoomShape>()) {
            show.remake(theme, shape);
            show.first_frame();
        }
        for (const sim::RoomType type : core::all_of<sim::RoomType>()) {
            show.remake(theme, RoomShape::chamber, std::string(core::name_of(type)));
            show.world.room().type = type;
            show.first_frame();
        }
    }
    CHECK(show.sprites.missing() == std::set<std::string>{});
}

TEST_CASE("The hall beyond a narrow room is dimmer than its floor, and changes with the seed", "[rooms]") {
    constexpr Rect hall{0, 0, 310, 640};
    Showroom show;
    for (const Theme theme : core::all_of<Theme>()) {
        CAPTURE(core::name_of(theme));
        show.remake(theme, RoomShape::tall_hall);
        const Image first = show.first_frame();
        CHECK(brightness(first, hall) < 0.6 * brightness(first, {390, 100, 570, 250}));
        CHECK(brightness(first, hall) > 10);
        show.remake(theme, RoomShape::tall_hall, "2");
        CHECK(share_changed(first, show.first_frame(), hall, 8) > 0.05);
    }
}

TEST_CASE("A floor of flesh is warm, but less red than its walls", "[rooms]") {
    Showroom show;
    show.remake(Theme::flesh, RoomShape::chamber);
    const Image image = show.first_frame();
    const auto red_for_its_light = [&](const Rect& area) { return redness(image, area) / brightness(image, area); };
    constexpr Rect floor{280, 200, 420, 440};
    CHECK(redness(image, floor) > 12);
    CHECK(red_for_its_light(floor) < 0.75 * red_for_its_light({220, 70, 740, 128}));
}

TEST_CASE("No fitting stands where the HUD's corner panels would cut it", "[rooms]") {
    // The wall repeats every 256 pixels, so a fitting shows as a difference in hue between two repeats.
    constexpr int repeat = 256;
    constexpr Rect under_the_vitals{60, 20, 150, 60};
    Showroom show;
    for (const char* seed : {"1", "2", "3"}) {
        show.remake(Theme::plant, RoomShape::full_hall, seed);
        const Image image = show.first_frame();
        CHECK(mean_over(under_the_vitals, [&](int x, int y) {
                  const auto is_warm = [&](int across) {
                      return image.at(across, y).red > 1.5 * image.at(across, y).blue;
                  };
                  return is_warm(x) != is_warm(x + repeat);
              }) < 0.04);
    }
}

TEST_CASE("A block has a lit top and a dark front, however long it runs", "[rooms]") {
    const Vec2 size = GENERATE(Vec2{160, 48}, Vec2{40, 176});
    Showroom show;
    for (const Theme theme : core::all_of<Theme>()) {
        CAPTURE(core::name_of(theme), size.x);
        show.remake(theme, RoomShape::full_hall);
        const Rect area = Rect::around({240, 320}, size / 2);
        show.world.room().props.push_back({sim::PropKind::block, area});
        const Image image = show.first_frame();
        CHECK(brightness(image, {area.left, area.top - 20, area.right, area.bottom - 38}) >
              1.5 * brightness(image, {area.left, area.bottom - 34, area.right, area.bottom}));
    }
}

TEST_CASE("A boss's floor has a landmark, in a pool of light", "[rooms]") {
    constexpr Rect middle{330, 220, 630, 280};
    Showroom show;
    for (const Theme theme : core::all_of<Theme>()) {
        CAPTURE(core::name_of(theme));
        show.remake(theme, RoomShape::full_hall);
        const Image plain = show.first_frame();
        show.world.room().type = sim::RoomType::boss;
        const Image arena = show.first_frame();
        CHECK(share_changed(plain, arena, middle, 12) > 0.5);
        CHECK(brightness(arena, middle) > 1.4 * brightness(arena, {100, 280, 200, 360}));
    }
}

TEST_CASE("A zone's boss room is no redder than its other rooms", "[rooms]") {
    const auto red_share = [](const Image& picture) {
        double red = 0;
        double all = 0;
        for (int y = 160; y < 480; y += 4) {
            for (int x = 60; x < 220; x += 4) {
                const auto pixel = picture.at(x, y);
                red += pixel.red;
                all += pixel.red + pixel.green;
            }
        }
        return red / all;
    };
    Showroom show;
    for (const Theme theme : {Theme::stockyard, Theme::kill_floor, Theme::cold_store, Theme::smokehouse,
                              Theme::rendering_plant, Theme::the_gut, Theme::front_office}) {
        CAPTURE(core::name_of(theme));
        show.remake(theme, RoomShape::full_hall);
        const double plain = red_share(show.first_frame());
        show.world.room().type = sim::RoomType::boss;
        CHECK(red_share(show.first_frame()) < plain + 0.02);
    }
}

TEST_CASE("Cover fills its collision shape, and stands at most 30 pixels above it", "[rooms]") {
    const auto [kind, size] = GENERATE(table<sim::PropKind, Vec2>({{sim::PropKind::pillar, {44, 44}},
                                                                   {sim::PropKind::pillar, {72, 72}},
                                                                   {sim::PropKind::block, {160, 48}},
                                                                   {sim::PropKind::block, {40, 176}}}));
    Showroom show;
    for (const Theme theme : core::all_of<Theme>()) {
        CAPTURE(core::name_of(theme), size.x, size.y);
        show.remake(theme, RoomShape::full_hall);
        const Image bare = show.first_frame();
        // Added after the floor is painted, so that its shadows are not counted.
        const Rect area = Rect::around({240, 320}, size / 2);
        show.world.room().props.push_back({kind, area});
        const Image furnished = show.frame();
        const double corner = kind == sim::PropKind::pillar ? size.x * 0.15 : 0;
        CHECK(share_changed(bare, furnished, area.inset(corner), 2) > 0.93);
        CHECK(share_changed(bare, furnished, {area.left, area.top - 15, area.right, area.top}, 2) > 0.4);
        const Rect allowed{area.left - 2, area.top - 30, area.right + 2, area.bottom + 2};
        const Rect wider = allowed.inset(-30);
        CHECK(share_changed(bare, furnished, wider, 0) * wider.width() * wider.height() ==
              Approx(share_changed(bare, furnished, allowed, 0) * allowed.width() * allowed.height()));
    }
}

TEST_CASE("On every wall a door shows whether it is open, shut, locked or hidden", "[rooms]") {
    const RoomShape shape = GENERATE(RoomShape::full_hall, RoomShape::chamber);
    const Theme theme = GENERATE(Theme::plant, Theme::flesh);
    Showroom show;
    for (const Side side : core::all_of<Side>()) {
        CAPTURE(core::name_of(theme), core::name_of(shape), core::name_of(side));
        const auto look = [&](const sim::Door& door, bool cleared) {
            show.remake(theme, shape);
            show.world.rooms[1].type = sim::RoomType::combat;
            show.world.room().doors[side] = door;
            show.world.room().cleared = cleared;
            return show.first_frame();
        };
        const Image open = look({.to = 1}, true);
        const Image shut = look({.to = 1}, false);
        const Image locked = look({.to = 1, .lock = sim::Key::red}, true);
        const Image hidden = look({.to = 1, .hidden = true}, true);
        const Rect doorway =
            Rect::around(sim::door_position(show.world.room().bounds, side) + sim::outward(side) * 16, {28, 28});
        CHECK(share_changed(open, shut, doorway) > 0.15);
        CHECK(share_changed(shut, locked, doorway) > 0.15);
        CHECK(share_changed(shut, hidden, doorway) > 0.15);
    }
}

TEST_CASE("Gore sinks into the floor once the room is clear, and stays sunk", "[rooms]") {
    constexpr Rect floor{100, 120, 380, 540};
    Showroom show;
    show.world.room().cleared = false;
    const double clean = redness(show.first_frame(), floor);
    show.view.soak(show.world, 80);
    const auto gore = [&] { return redness(show.frame(), floor) - clean; };
    const double fresh = gore();
    REQUIRE(fresh > 10);

    show.world.room().cleared = true;
    show.play(0.4);
    CHECK(gore() > fresh * 0.9);
    show.play(1.1);
    const double halfway = gore();
    CHECK(halfway < fresh * 0.8);
    CHECK(halfway > fresh * 0.4);
    show.canvas.recover(true);
    CHECK(gore() == Approx(halfway));
    show.play(1.5);
    const double sunk = gore();
    CHECK(sunk < fresh * 0.35);
    CHECK(sunk > 0.5);

    SECTION("after the device loses it") {
        show.canvas.recover(true);
    }
    SECTION("on coming back") {
        show.warp(1);
        show.frame();
        show.warp(0);
        show.play(1);
    }
    SECTION("when another fight begins") {
        show.world.room().cleared = false;
        show.view.update(show.world, shipped(), {});
    }
    CHECK(gore() == Approx(sunk).margin(1));
}

TEST_CASE("A stampede's warning marks its lane and no other floor, and then the cattle fill it", "[rooms]") {
    constexpr Rect lane{48, 100, 912, 212};
    Showroom show;
    show.world.room().cleared = false;
    show.world.visit.staged = true;
    const Image bare = show.first_frame();
    show.world.stampedes.push_back(
        {.lane = {lane, sim::Side::west}, .drove = {.warning = 1, .length = 400, .speed = 600}, .age = 0.9});
    const Image warned = show.frame();
    CHECK(share_changed(bare, warned, lane, 4) > 0.9);
    CHECK(share_changed(bare, warned, {100, lane.bottom + 4, 860, 590}, 0) == 0);

    show.world.stampedes[0].age = 2;
    const Image running = show.frame();
    CHECK(share_changed(warned, running, {200, 100, 600, 200}, 24) > 0.6);
    CHECK(share_changed(warned, running, {630, 110, 700, 200}, 24) < 0.3);
    CHECK(share_changed(bare, running, {100, 110, 170, 200}, 0) == 0);
    CHECK(show.sprites.missing() == std::set<std::string>{});
}

TEST_CASE("The Foreman's room is another picture in each shift, and his lit hour stands out in the dark", "[rooms]") {
    Showroom show;
    show.world = sim::stage(shipped(), {.floor = 10,
                                        .player = {.y = 560, .god = true},
                                        .boss = {{1, shipped().find<sim::BossRow>("the_foreman")}},
                                        .mode = shipped().find<sim::ModeRow>("contract"),
                                        .zone = shipped().find<sim::ZoneRow>("front_office")});
    const auto shift_at = [&](double health) {
        show.world.enemies.at(0).hp = show.world.enemies.at(0).max_hp * health;
        show.play(3.1);
        return show.frame();
    };
    const Image day = show.first_frame();
    const Image line = shift_at(0.6);
    CHECK(share_changed(day, line, {100, 160, 300, 220}) > 0.5);
    const Image night = shift_at(0.3);
    constexpr Rect off_the_dial{250, 70, 330, 100};
    CHECK(brightness(night, off_the_dial) < 0.7 * brightness(day, off_the_dial));
    const auto around_hour = [&](int hour) {
        return brightness(night, Rect::around(sim::place_of_hour(show.world.room().bounds, hour), {40, 40}));
    };
    const int lit = std::get<sim::OfficeState>(show.world.rule).clock.hour.value();
    CHECK(around_hour(lit) > 1.5 * around_hour((lit + 6) % 12));
    CHECK(show.sprites.missing() == std::set<std::string>{});
}

TEST_CASE("The Gut marks the ground that its bile and its walls will take, and then covers it", "[rooms]") {
    const bool is_bile = GENERATE(true, false);
    constexpr Rect taken{420, 110, 540, 170};
    constexpr Rect spared{300, 240, 660, 400};
    Showroom show;
    show.world.zone = shipped().find<sim::ZoneRow>("the_gut");
    show.world.room().markers = {{"sump", {300, 90, 660, 190}}};
    auto& gut = show.world.rule.emplace<sim::GutState>();
    const Image calm = show.first_frame();
    sim::Spasm& spasm = is_bile ? gut.tide.emplace().spasm
                                : gut.squeeze.emplace(sim::WallSqueeze{.between = {480, 320}, .depth = 150}).spasm;
    spasm.age = 0.1;
    const double edge = is_bile ? 190 : 198;
    CHECK(share_changed(calm, show.frame(), {420, edge - 1, 540, edge + 1}) > 0.7);
    spasm.age = spasm.upset.warning + 0.5;
    const Image height = show.frame();
    CHECK(share_changed(calm, height, taken, 12) > 0.9);
    CHECK(share_changed(calm, height, spared, 0) == 0);
    CHECK(show.sprites.missing().empty());
}

TEST_CASE("An enemy beyond the screen is marked at its edge", "[rooms]") {
    const auto [shape, place, edge] =
        GENERATE(table<RoomShape, Vec2, Rect>({{RoomShape::long_hall, {1700, 200}, {880, 180, 920, 220}},
                                               {RoomShape::deep_hall, {200, 1150}, {180, 560, 220, 600}}}));
    Showroom show;
    show.remake(Theme::stockyard, shape);
    const Image bare = show.first_frame();
    sim::add_enemy(show.world, shipped(), {0}, place);
    CHECK(share_changed(bare, show.frame(), edge, 24) > 0.03);
}

TEST_CASE("A breakable of any material fills its shape, shows damage, and glints if it holds something", "[rooms]") {
    constexpr Rect area{220, 300, 260, 340};
    constexpr Rect picture{220, 280, 260, 340};
    Showroom show;
    show.remake(GENERATE(Theme::abattoir, Theme::front_office, Theme::stockyard), RoomShape::full_hall);
    const Image bare = show.first_frame();
    for (const sim::Material material : core::all_of<sim::Material>()) {
        CAPTURE(core::name_of(material));
        const std::array pieces{
            sim::LayoutPiece{.kind = sim::PieceKind::breakable, .area = area, .material = material}};
        sim::furnish(show.world.room(), pieces, {.materials = shipped().rules.bodies.materials});
        sim::Body& body = show.world.room().bodies.list.at(0);
        const Image whole = show.frame();
        CHECK(share_changed(bare, whole, area.inset(6), 4) > 0.9);
        body.hp /= 2;
        const Image damaged = show.frame();
        CHECK(share_changed(whole, damaged, picture, 24) > 0.005);
        body.stash = {sim::PickupKind::heart, 1};
        CHECK(share_changed(damaged, show.frame(), picture, 24) > 0.01);
    }
}
