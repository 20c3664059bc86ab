#include "sim/modes/contract/clutter.hpp"

#include "meatslicer/sim/things.hpp"
#include "sim/floor/rooms.hpp"

namespace meatslicer::sim::contract {
namespace {

/// From the wall, and between neighbours.
constexpr double spacing = 3;
/// Around a heap: any walker can pass, so a heap makes no trap and bars no door.
constexpr double elbow_room = 84;
/// What is no larger than this stands on the others, and never on the floor.
constexpr double largest_ornament = 30;

bool is_out_of_the_way(const Room& room, const Rect& area, int first_id) {
    const Rect around = area.inset(-elbow_room);
    const auto is_near = [&](const auto& piece) { return piece.area.overlaps(around); };
    const auto is_by_door = [&](Side side) {
        return around.inset(-door_width / 2).contains(door_position(room.bounds, side));
    };
    bool is_free = room.bounds.encloses(area) && std::ranges::none_of(room.props, is_near) &&
                   std::ranges::none_of(room.markers, is_near) &&
                   std::ranges::none_of(core::all_of<Side>(), is_by_door);
    room.bodies.near(around, [&](int index) { is_free = is_free && room.bodies.list[index].id >= first_id; });
    return is_free;
}

} // namespace

void clutter_room(Tick& tick) {
    World& world = tick.world;
    Room& room = world.room();
    const bool has_fight = room.type == RoomType::combat || room.type == RoomType::elite;
    if (!world.zone || !(has_fight || room.type == RoomType::start || room.type == RoomType::item)) {
        return;
    }
    std::vector<ThingRef> furniture;
    std::vector<ThingRef> ornaments;
    for (const ThingRef thing : tick.content[world.zone].things) {
        const ThingRow& row = tick.content[thing];
        (row.mass > 0 && std::max(row.size.x, row.size.y) <= largest_ornament ? ornaments : furniture).push_back(thing);
    }
    if (furniture.empty()) {
        return;
    }
    Random random = room_stream(world, "things");
    const Span count = has_fight ? tick.rules.contract.things_in_fights : tick.rules.contract.things_in_peace;
    const int first_id = room.bodies.last_id + 1;
    std::array<double, 4> filled{};
    for (int left = random.whole(static_cast<int>(count.low), static_cast<int>(count.high)); left > 0; --left) {
        const int corner = random.below(filled.size());
        const ThingRef thing = furniture[random.below(furniture.size())];
        const Vec2 half = tick.content[thing].size / 2;
        const Vec2 in{filled[corner] + spacing + half.x, spacing + half.y};
        const Vec2 at{corner % 2 == 0 ? room.bounds.left + in.x : room.bounds.right - in.x,
                      corner < 2 ? room.bounds.top + in.y : room.bounds.bottom - in.y};
        if (is_out_of_the_way(room, Rect::around(at, half), first_id)) {
            filled[corner] += spacing + 2 * half.x;
            const int id = room.bodies.add(body_of(tick.content, thing, at));
            if (tick.content[thing].top > 0) {
                random.shuffle(ornaments);
                lay_on_top(room.bodies, tick.content, id, ornaments, random);
            }
        }
    }
}

} // namespace meatslicer::sim::contract
