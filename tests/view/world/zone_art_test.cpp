#include "support/catch.hpp"
#include "view/world/arena.hpp"

using namespace meatslicer;
using namespace meatslicer::arena_test;

namespace {

/// In HD, on the smallest canvas, where a page takes a quarter of its full memory.
struct Walk {
    explicit Walk(std::string_view mode)
        : world(sim::start_run(tables(), {.seed = "WALK", .mode = tables().find<sim::ModeRow>(mode), .god = true})) {
        view.enter(world, tables());
        draw();
        waits_at_launch = canvas.page_counts().waits;
    }

    /// Then there is time for whatever it asked for to be decoded.
    void draw() {
        view.update(world, tables(), events);
        view.draw(canvas.begin_frame(), world, tables(), 1);
        canvas.finish_loading();
        events.clear();
    }

    void visit(sim::RoomType type) {
        const auto room = std::ranges::find(world.rooms, type, &sim::Room::type);
        if (room != world.rooms.end()) {
            sim::warp_to_room(world, tables(), static_cast<int>(room - world.rooms.begin()), events);
            draw();
            for (int tick = 0; tick < 120; ++tick) {
                sim::step(world, tables(), {sim::Input{}}, events);
            }
            world.room().cleared = true;
            draw();
        }
    }

    platform::Sprites sprites{test::source_dir() / "assets"};
    platform::Canvas canvas{sprites, platform::Tier::hd};
    view::ArenaView view{sprites};
    sim::World world;
    sim::Events events;
    int waits_at_launch = 0;
};

} // namespace

TEST_CASE("No door or hatch of a run waits for a page, and the pages left behind are let go", "[pages]") {
    // The budget of 450 MiB, less sounds, layers and the program itself.
    constexpr std::size_t room_for_pages = std::size_t{280} << 20;
    Walk walk(GENERATE("contract", "descent", "boss_gauntlet"));
    for (int floor = 1; floor <= 10; ++floor) {
        CAPTURE(floor);
        walk.visit(sim::RoomType::combat);
        walk.visit(sim::RoomType::boss);
        CHECK(walk.canvas.page_counts().waits == walk.waits_at_launch);
        CHECK(4 * walk.canvas.page_counts().bytes < room_for_pages);
        sim::warp_to_floor(walk.world, tables(), floor + 1, walk.events);
        walk.draw();
    }
}
