#pragma once

#include "meatslicer/sim/modes/contract/surprises.hpp"
#include "sim/crawl.hpp"

#include <algorithm>
#include <string_view>

namespace meatslicer::test {

/// The first seed from `from` that has an event on this floor.
inline int seed_with_event(int floor, int from = 1) {
    const sim::ModeRow& mode = stock()[ref<sim::ModeRow>("contract")];
    while (!sim::contract::encounter_of_floor(stock(), mode, core::hash_text(std::to_string(from)), floor)) {
        ++from;
    }
    return from;
}

/// A Contract that has just walked in on one event, with 10 HP and 100 scraps.
class EventRoom : public Crawl {
public:
    explicit EventRoom(std::string_view id, int seed = 1, int floor = 1)
        : Crawl({.mode = "contract", .floor = floor, .seed = seed_with_event(floor, seed)}) {
        encounter().row = ref<sim::EncounterRow>(id);
        player().hp = player().max_hp = 10;
        world.purse = 100;
        warp(sim::RoomType::event);
    }

    sim::Player& player() { return world.players[0]; }
    sim::Encounter& encounter() { return sim::contract::state_of(world).encounter; }
    void give(std::string_view item) { sim::add_item(world, stock(), player(), ref<sim::ItemRow>(item)); }
    int tier(std::string_view item) { return sim::tier_of(player(), ref<sim::ItemRow>(item)); }
    int prizes() const { return static_cast<int>(lying(world, sim::PickupKind::item).size()); }

    void stand_at(int station) {
        const core::Rect area = world.room().props[station].area;
        player().position = {area.centre().x, area.top - 24};
    }
    /// From behind it, where nothing that it gives out lands.
    void press(int station = 0, double then_wait = 0.3) {
        stand_at(station);
        input.search = true;
        step();
        run(then_wait);
    }
    /// The same fight, again and again.
    void clear_rooms(int count) {
        const int room = room_of(world.rooms, sim::RoomType::combat);
        world.setup.god = true;
        for (; count > 0; --count) {
            world.rooms[room].cleared = false;
            world.rooms[room].pickups.clear();
            warp(room);
            clear_room();
        }
    }
};

} // namespace meatslicer::test
