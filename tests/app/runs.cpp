#include "app/runs.hpp"

#include "meatslicer/sim/queries.hpp"

#include <algorithm>

namespace meatslicer::test {
namespace {

int lair_of(const sim::World& world) {
    return static_cast<int>(std::ranges::find(world.rooms, sim::RoomType::boss, &sim::Room::type) -
                            world.rooms.begin());
}

} // namespace

void Run::meet_boss() {
    context().run->edit(
        [&](sim::World& world, sim::Events& events) { sim::warp_to_room(world, content(), lair_of(world), events); });
    wait_until([&] { return screen() == "boss_approach"; });
}

bool Run::walk_into_death() {
    return wait_until(
        [&] {
            const std::optional<sim::Side> side = sim::door_toward(world(), lair_of(world()));
            core::Vec2 way;
            if (side && world().room().cleared) {
                way = sim::door_position(world().room().bounds, *side) + sim::outward(*side) * 10 - player().position;
            }
            tilt(view::Stick::left, core::normalized(way, {}));
            return screen() == "game_over";
        },
        120);
}

} // namespace meatslicer::test
