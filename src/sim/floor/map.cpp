#include "meatslicer/sim/queries.hpp"
#include "sim/floor/grid.hpp"

namespace meatslicer::sim {

bool is_on_map(const World& world, int room_index) {
    const Room& room = world.rooms[room_index];
    const auto seen_through = [&](const Door& door) { return door.visible() && world.rooms[door.to].visited; };
    return world.setup.full_map || room.visited ||
           std::any_of(room.doors.values.begin(), room.doors.values.end(), seen_through);
}

std::optional<Side> door_toward(const World& world, int room_index) {
    // The walk is flooded back from the goal, and never leads through a boss that is not itself the goal.
    const std::vector<int> distances = walk_distances(world.rooms, room_index, [&](const Door& door) {
        const Room& next = world.rooms[door.to];
        return door.visible() && (next.type != RoomType::boss || next.visited);
    });
    for (const Side side : core::all_of<Side>()) {
        const Door& door = world.room().doors[side];
        const bool opens = door.visible() && (door.lock == Key::none || door.lock == world.key);
        if (opens && distances[door.to] >= 0 && distances[door.to] < distances[world.room_index]) {
            return side;
        }
    }
    return std::nullopt;
}

} // namespace meatslicer::sim
