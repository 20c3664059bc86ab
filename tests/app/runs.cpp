#include "app/runs.hpp"

#include "meatslicer/sim/queries.hpp"

#include <algorithm>

namespace meatslicer::test {

bool Run::walk_into_death() {
    return wait_until(
        [&] {
            const std::vector<sim::Room>& rooms = world().rooms;
            const auto lair = std::ranges::find(rooms, sim::RoomType::boss, &sim::Room::type);
            const std::optional<sim::Side> side = sim::door_toward(world(), static_cast<int>(lair - rooms.begin()));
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
