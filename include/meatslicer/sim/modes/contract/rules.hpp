#pragma once

#include "meatslicer/sim/bodies.hpp"

namespace meatslicer::sim {

struct StashChance {
    Stash stash;
    double chance = 0;
    MEATSLICER_FIELDS(stash, chance)
};

struct ContractRules {
    EnumMap<Band, int> item_prices;
    EnumMap<PickupKind, int> prices;
    int block_containers = 0;
    int elite_scraps = 0;
    int boss_scraps = 0;
    int elite_room_elites = 0;
    int armor_points = 0;
    int armor_limit = 0;
    int shard_limit = 0;
    int soul_heal = 0;
    int soul_surplus = 0;
    double soul_fade = 0;
    double berserk_time = 0;
    double berserk_damage = 1;
    double berserk_melee = 1;
    double invulnerable_time = 0;
    int backpack_limit = 0;
    double search_reach = 0;
    double barrel_radius = 0;
    double barrel_damage = 0;
    /// Zero bolts them to the floor.
    double barrel_mass = 0;
    double grinder_damage = 0;
    /// Each is rolled in turn for a breakable, which holds the first to pass.
    std::vector<StashChance> stashes;
    /// Of a zone's own layout, where a common one has 1.
    double zone_layout_weight = 1;
    /// That a floor in a zone has one fight in a room larger than the screen.
    double large_room_chance = 0;
    /// How many of its zone's things a room has: one with a fight, and one with none.
    Span things_in_fights;
    Span things_in_peace;
    /// Levels gained between the Gauntlet's fights.
    int gauntlet_levels = 0;
    MEATSLICER_FIELDS(item_prices, prices, block_containers, elite_scraps, boss_scraps, elite_room_elites, armor_points,
                      armor_limit, shard_limit, soul_heal, soul_surplus, soul_fade, berserk_time, berserk_damage,
                      berserk_melee, invulnerable_time, backpack_limit, search_reach, barrel_radius, barrel_damage,
                      barrel_mass, grinder_damage, stashes, zone_layout_weight, large_room_chance, things_in_fights,
                      things_in_peace, gauntlet_levels)
};

} // namespace meatslicer::sim
