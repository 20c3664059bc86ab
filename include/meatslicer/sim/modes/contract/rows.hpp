#pragma once

#include "meatslicer/sim/content/stats.hpp"

#include <string>
#include <vector>

// The tables of Contract's surprises. Only a mode that `has_extras` meets any of them.
namespace meatslicer::sim {

// What each kind reads, besides `effects` and `fights`:
//   lockers      price, price_step (for each one opened), source, supplies
//   scales       price (the stake), growth (of the pot), count (guesses)
//   curse        source or item
//   cage         price (the fine), count (elites in the wave), source or item
//   time_clock   count (waves), time, source or item
//   vending      supplies (one a kick), count (kicks), chance (of a bite, added by each kick), hp
//   mincer       source
//   bells        count (notes), pace (seconds a note), source or item
//   slicer       count (cuts, and misses), pace (seconds a sweep), chance (the first mark's width), growth (of that
//                width), hp, source or item
//   drill        time, pace (seconds between volleys), count (marks a volley), radius, warning, source or item
//   pension      price, payout
//   curing
//   blood_bank   hp, payout, count (pints), supplies (for the last)
//   break_room   count (levels)
// clang-format off
MEATSLICER_ENUM(EncounterKind,
    lockers, scales, curse, cage, time_clock, vending, mincer, bells, slicer, drill, pension, curing, blood_bank,
    break_room)
// clang-format on

/// A row of data/events.json: something in a side room that a player may choose to work.
struct EncounterRow {
    std::string id;
    std::string name;
    std::string text;
    EncounterKind kind = EncounterKind::lockers;
    double weight = 1;
    int first_floor = 1;
    int last_floor = max_floor;
    /// In scraps.
    int price = 0;
    int price_step = 0;
    int payout = 0;
    /// What it takes at a time. It never takes the last.
    int hp = 0;
    int count = 1;
    double chance = 0;
    double growth = 1;
    /// By floor.
    Ramp time;
    double pace = 1;
    double radius = 0;
    double warning = 1;
    /// The prize. With no item, one is drawn from the source's pool.
    ItemRef item;
    ItemSource source = ItemSource::item_room;
    std::vector<PickupKind> supplies;
    /// Borne by whoever first commits to it.
    std::vector<Effect> effects;
    /// Rooms to clear until the effects end, and what was left comes back. Zero for never.
    int fights = 0;
    /// What is said when it goes well, when it goes badly, and when its fights are over.
    std::string won_text;
    std::string lost_text;
    std::string due_text;
    MEATSLICER_FIELDS(id, name, text, kind, weight, first_floor, last_floor, price, price_step, payout, hp, count,
                      chance, growth, time, pace, radius, warning, item, source, supplies, effects, fights, won_text,
                      lost_text, due_text)
};

/// One pickup of a secret room. An item, a weapon or an active is drawn when the room is entered.
struct SecretGoods {
    PickupKind kind = PickupKind::ammo;
    /// From the middle of the room.
    Vec2 offset;
    /// More than one are scattered.
    int count = 1;
    /// Taking it spoils the others that are.
    bool choice = false;
    /// Of the Counter's price. Zero for free.
    double price_share = 0;
    ItemSource source = ItemSource::item_room;
    MEATSLICER_FIELDS(kind, offset, count, choice, price_share, source)
};

/// What stands in a secret room.
MEATSLICER_ENUM(Hideout, shrine, hoard, armory, pantry, stash, black_market, study)

struct SecretRow {
    std::string id;
    std::string name;
    std::string text;
    Hideout look = Hideout::stash;
    double weight = 1;
    std::vector<SecretGoods> goods;
    MEATSLICER_FIELDS(id, name, text, look, weight, goods)
};

// When the pig may say a thing. The first group greet, the second answer what a customer does, and the third come from
// the records, which the rules never see: the view puts one in the place of a run's first greeting.
// clang-format off
MEATSLICER_ENUM(Topic,
    greeting, first_visit, back_again, regular, bought_last_time, bought_nothing, big_spender, hurt, broke, rich, kicked,
    cursed, overtime,
    sold_item, sold_supply, too_dear, loitering, gunfire,
    first_run, died_last, died_early, quit_last, won_last, has_won, never_won)
// clang-format on

/// A line of the pig's.
struct RemarkRow {
    std::string id;
    /// May name `{item}`, the last one bought, and, from the records, `{killer}` and `{floor}`.
    std::string text;
    Topic topic = Topic::greeting;
    /// With one, it is said only there, or only to that butcher.
    ZoneRef zone;
    ButcherRef butcher;
    double weight = 1;
    MEATSLICER_FIELDS(id, text, topic, zone, butcher, weight)

    bool suits(ZoneRef here, ButcherRef customer) const {
        return (!zone || zone == here) && (!butcher || butcher == customer);
    }
};

} // namespace meatslicer::sim
