#pragma once

#include "meatslicer/core/fields.hpp"

// The lists that each mode adds its own names to. Shared systems know only the first line of each, and leave the rest
// to the mode's hooks.
namespace meatslicer::sim {

/// Whose code plays a row of data/modes.json.
MEATSLICER_ENUM(Plan, classic, contract, gauntlet, day_shift)

// clang-format off
MEATSLICER_ENUM(RoomType,
    start, combat, item, boss,
    elite, counter, block, secret, event)

MEATSLICER_ENUM(PickupKind,
    gem, big_gem, heart, ammo, weapon, item, active, stairs,
    scrap, keycard, armor, armor_shard, soul_sphere, berserk, invulnerability, backpack, reroll)
// clang-format on

/// It comes in heaps, and flies to the players once the room is clear.
constexpr bool is_currency(PickupKind kind) {
    return kind == PickupKind::gem || kind == PickupKind::big_gem || kind == PickupKind::scrap;
}

/// It comes in each colour of `Key`.
constexpr bool is_key(PickupKind kind) {
    return kind == PickupKind::keycard;
}

} // namespace meatslicer::sim
