#pragma once

#include "meatslicer/sim/floor/generate.hpp"

namespace meatslicer::sim {

/// The room next to another on the grid, or -1.
int neighbour(const std::vector<Room>& rooms, int of, Side side);
/// Adds a room beside another, with a door between them. Returns its place.
int attach_room(std::vector<Room>& rooms, int to, Side side);
void connect(std::vector<Room>& rooms, int from, Side side, int to);

/// A random walk with its boss room and item room chosen.
std::vector<Room> walk_floor(const Content& content, int floor, Random& random);

/// Doors walked from one room to each, through those that are `open`; -1 where there is no way.
template <class Filter>
std::vector<int> walk_distances(const std::vector<Room>& rooms, int from, Filter open) {
    std::vector<int> distances(rooms.size(), -1);
    std::vector<int> queue{from};
    distances[from] = 0;
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const int here = queue[next];
        for (const Door& door : rooms[here].doors.values) {
            if (door.to >= 0 && distances[door.to] < 0 && open(door)) {
                distances[door.to] = distances[here] + 1;
                queue.push_back(door.to);
            }
        }
    }
    return distances;
}

} // namespace meatslicer::sim
