#include "sim/floor/rooms.hpp"
#include "sim/modes/contract/encounters/attraction.hpp"
#include "sim/pickups/drops.hpp"
#include "sim/player/player.hpp"

#include <algorithm>

namespace meatslicer::sim::contract {
namespace {

/// Off the lanes between the doors, and far enough from the stations that its card does not hide their outcome.
constexpr Vec2 prize_place{-160, 112};
/// Where what a station gives out lands: before it, and to one side of whoever stands there.
constexpr Vec2 delivery{58, 74};
constexpr int most_heaps = 16;
constexpr double big_gem_xp = 5;

} // namespace

void shower_scraps(Tick& tick, Vec2 origin, int scraps) {
    for (int heaps = std::min(scraps, most_heaps); heaps > 0; --heaps) {
        const int heap = scraps / heaps;
        toss(tick, {.kind = PickupKind::scrap, .amount = 1.0 * heap}, origin);
        scraps -= heap;
    }
}

Pickup plain_supply(PickupKind kind) {
    return {.kind = kind, .amount = kind == PickupKind::big_gem ? big_gem_xp : is_currency(kind) ? 1 : 0};
}

Random Proceedings::luck(int slot) const {
    return room_stream(tick.world, "event", slot);
}

Pickup Proceedings::prize() const {
    return row.item ? Pickup{.kind = PickupKind::item, .item = row.item, .item_source = row.source}
                    : rolled_item(tick, player, row.source, 0);
}

void Proceedings::stir(int station, double note) const {
    encounter.stations[station].idle = 0;
    tick.emit(
        player,
        {.kind = EventKind::station_worked, .position = place_of(station), .amount = note, .encounter = encounter.row});
}

void Proceedings::tell(EventKind kind, int amount) const {
    tick.emit(
        player,
        {.kind = kind, .position = place_of(encounter.station), .amount = 1.0 * amount, .encounter = encounter.row});
}

void Proceedings::win(int scraps) const {
    encounter.stage = EncounterStage::won;
    pay_out(scraps);
    tell(EventKind::encounter_won, scraps);
}

void Proceedings::lose() const {
    encounter.stage = EncounterStage::lost;
    tell(EventKind::encounter_lost);
}

void Proceedings::give_prize() const {
    eject(prize());
    win();
}

void Proceedings::hand_over(ItemRef item) const {
    if (item) {
        take(tick, player, {.kind = PickupKind::item, .position = player.position, .item = item});
    }
}

void Proceedings::eject(Pickup pickup) const {
    pickup.origin = place_of(encounter.station);
    const Vec2 spread{luck(-1 - encounter.uses).spread(delivery.x), delivery.y};
    pickup.position = pickup.item ? tick.world.room().bounds.centre() + prize_place : pickup.origin + spread;
    drop(tick.world, tick.content, pickup);
}

void Proceedings::pay_out(int scraps) const {
    shower_scraps(tick, place_of(encounter.station), scraps);
}

void Proceedings::draw_blood() const {
    const int taken = std::min(row.hp, player.hp - 1);
    if (taken <= 0) {
        return;
    }
    player.hp -= taken;
    notice_last_hp(player);
    tick.emit(player, {.kind = EventKind::hurt,
                       .position = player.position,
                       .direction = normalized(player.position - place_of(encounter.station)),
                       .amount = 1.0 * taken});
}

void Proceedings::shut_doors() const {
    encounter.stage = EncounterStage::running;
    encounter.clock = 0;
    tick.world.room().cleared = false;
    tick.world.visit = {};
    tick.emit({.kind = EventKind::doors_shut});
}

void Proceedings::start_fight() const {
    shut_doors();
    send_one_wave();
}

void Proceedings::send_one_wave() const {
    tick.world.visit.waves_sent = 0;
    send_wave(tick);
    tick.world.visit.wave_count = 1;
}

} // namespace meatslicer::sim::contract
