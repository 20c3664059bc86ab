#include "meatslicer/sim/floor/generate.hpp"

#include "meatslicer/sim/zones/route.hpp"
#include "sim/floor/grid.hpp"
#include "sim/modes/mode.hpp"
#include "sim/zones/hooks.hpp"

namespace meatslicer::sim {
namespace {

constexpr double branch_chance = 0.5;
constexpr int least_item_distance = 2;

std::vector<Room> wander(int count, Random& random) {
    std::vector<Room> rooms{{.type = RoomType::start}};
    int walker = 0;
    while (std::ssize(rooms) < count) {
        if (random.chance(branch_chance)) {
            walker = random.below(rooms.size());
        }
        const auto side = static_cast<Side>(random.below(4));
        const int next = neighbour(rooms, walker, side);
        walker = next >= 0 ? next : attach_room(rooms, walker, side);
    }
    for (int index = 0; index < count; ++index) {
        for (const Side side : {Side::east, Side::south}) {
            if (const int next = neighbour(rooms, index, side); next >= 0) {
                connect(rooms, index, side, next);
            }
        }
    }
    return rooms;
}

/// Takes the farthest room out of the running. No shortest walk passes through it, so nothing lies behind it.
int take_farthest(std::vector<int>& distances) {
    const auto farthest = std::max_element(distances.begin(), distances.end());
    const bool far_enough = std::exchange(*farthest, -1) >= least_item_distance;
    return far_enough ? static_cast<int>(farthest - distances.begin()) : -1;
}

RoomShape shape_for(const Content& content, RoomType type, Random& random) {
    switch (type) {
    case RoomType::start:
    case RoomType::boss:
    case RoomType::elite: return RoomShape::full_hall;
    case RoomType::combat: break;
    default: return RoomShape::chamber;
    }
    EnumMap<RoomShape, double> weights;
    for (const RoomShape shape : core::all_of<RoomShape>()) {
        weights[shape] = content.rules.shapes[shape].weight;
    }
    return static_cast<RoomShape>(std::max(0, random.weighted(weights.values)));
}

} // namespace

int neighbour(const std::vector<Room>& rooms, int of, Side side) {
    const Vec2 place = Vec2{1.0 * rooms[of].x, 1.0 * rooms[of].y} + outward(side);
    const auto found = std::find_if(rooms.begin(), rooms.end(),
                                    [&](const Room& room) { return room.x == place.x && room.y == place.y; });
    return found == rooms.end() ? -1 : static_cast<int>(found - rooms.begin());
}

void connect(std::vector<Room>& rooms, int from, Side side, int to) {
    rooms[from].doors[side].to = to;
    rooms[to].doors[opposite(side)].to = from;
}

int attach_room(std::vector<Room>& rooms, int to, Side side) {
    const int added = static_cast<int>(rooms.size());
    rooms.push_back(
        {.x = rooms[to].x + static_cast<int>(outward(side).x), .y = rooms[to].y + static_cast<int>(outward(side).y)});
    connect(rooms, to, side, added);
    return added;
}

std::vector<Room> walk_floor(const Content& content, int floor, Random& random) {
    while (true) {
        std::vector<Room> rooms = wander(static_cast<int>(content.rules.room_count.at(floor)), random);
        std::vector<int> distances = room_distances(rooms, 0);
        const int boss = take_farthest(distances);
        const int item = take_farthest(distances);
        if (item >= 0) {
            rooms[boss].type = RoomType::boss;
            rooms[item].type = RoomType::item;
            return rooms;
        }
    }
}

std::vector<Room> generate_floor(const Content& content, const ModeRow& mode, std::uint64_t seed, int floor,
                                 ModeState& state, ZoneRef zone) {
    zone = zone_of_floor(content, mode, seed, floor, zone);
    Random random = Random::derive(seed, "layout", {floor});
    const FloorOrder order{content, mode, floor, random, state, zone, seed};
    std::vector<Room> rooms = hooks_of(mode).lay_out(order);
    for (Room& room : rooms) {
        room.shape = shape_for(content, room.type, random);
        room.theme = zone ? content[zone].theme : static_cast<Theme>(random.below(common_themes));
        room.bounds = content.rules.shapes[room.shape].bounds;
        room.cleared = room.type != RoomType::combat && room.type != RoomType::elite && room.type != RoomType::boss;
    }
    hooks_of(mode).fit_out(order, rooms);
    if (zone) {
        fit_out_for_rule(content[zone], rooms, random);
    }
    return rooms;
}

std::vector<int> room_distances(const std::vector<Room>& rooms, int from) {
    return walk_distances(rooms, from, [](const Door&) { return true; });
}

} // namespace meatslicer::sim
