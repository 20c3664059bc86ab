#pragma once

#include "meatslicer/sim/content/stats.hpp"

// The parts of data/rules.json that every mode shares.
namespace meatslicer::sim {

struct PlayerRules {
    int max_hp = 1;
    double radius = 0;
    double speed = 0;
    double sidearm_pace = 1;
    double special_pace = 1;
    /// A dash covers this many seconds of walking at once.
    double dash_time = 0;
    double dash_recovery = 0;
    double dash_recovery_pace = 1;
    double entry_immunity = 0;
    double blocked_immunity = 0;
    double hurt_knockback = 0;
    WeaponRef sidearm;
    /// By level.
    Ramp xp_needed;
    MEATSLICER_FIELDS(max_hp, radius, speed, sidearm_pace, special_pace, dash_time, dash_recovery, dash_recovery_pace,
                      entry_immunity, blocked_immunity, hurt_knockback, sidearm, xp_needed)
};

/// What a ghost's wail does to the enemies around it. It also ends their shots.
struct WailRules {
    double radius = 0;
    double rest = 0;
    /// The seconds for which they are chilled, and the speed at which they are pushed away.
    double chill = 0;
    double push = 0;
    MEATSLICER_FIELDS(radius, rest, chill, push)
};

/// What a party of one size is up against.
struct PartyScale {
    /// Multiplies the size of waves, and divides what XP is worth.
    double crowd = 1;
    /// Applied after the mode's.
    std::vector<Effect> effects;
    /// Applied on each floor after the first, up to `PartyRules::last_growth`. The best of several builds outgrows one.
    std::vector<Effect> growth;
    MEATSLICER_FIELDS(crowd, effects, growth)
};

struct PartyRules {
    PartyScale two;
    PartyScale three;
    PartyScale four;
    int last_growth = 1;
    /// To an enemy, a player whom all the others are after seems this many times further off again.
    double attention = 0;
    /// The seconds for which a boss keeps to one player.
    double boss_turn = 1;
    double ghost_speed = 0;
    WailRules wail;
    double revival_reach = 0;
    /// The share of their hearts that ghosts come back with after a boss.
    double boss_revival = 0;
    /// A player this near to a door or the stairs is ready to go.
    double gathering_radius = 0;
    // The longest that the rest are waited for.
    double door_wait = 0;
    double stairs_wait = 0;
    MEATSLICER_FIELDS(two, three, four, last_growth, attention, boss_turn, ghost_speed, wail, revival_reach,
                      boss_revival, gathering_radius, door_wait, stairs_wait)
};

struct ShapeRules {
    Rect bounds;
    double weight = 0;
    MEATSLICER_FIELDS(bounds, weight)
};

struct WaveRule {
    int first_floor = 1;
    double share = 1;
    MEATSLICER_FIELDS(first_floor, share)
};

struct WaveRules {
    /// By floor, rounded up.
    Ramp size;
    std::vector<WaveRule> waves;
    int crowd_limit = 0;
    double gap = 0;
    double first_sigil = 0;
    double sigil = 0;
    /// In a zone that has groups, by floor: the bodies in a wave, and the waves in a room.
    Ramp written_size;
    Ramp written_waves;
    /// The share of such a wave that is drawn by `weight`.
    double drawn_share = 0;
    MEATSLICER_FIELDS(size, waves, crowd_limit, gap, first_sigil, sigil, written_size, written_waves, drawn_share)
};

struct ScalingRules {
    double health_per_floor = 0;
    double health_per_power = 0;
    double speed_per_floor = 0;
    double speed_per_power = 0;
    double speed_spread = 0;
    double power_per_level = 0;
    double power_for_active = 0;
    EnumMap<Band, double> power_per_tier;
    /// By floor.
    Ramp elite_chance;
    double elite_health = 1;
    double elite_speed = 1;
    double elite_radius = 1;
    int elite_touch = 0;
    int elite_xp = 1;
    MEATSLICER_FIELDS(health_per_floor, health_per_power, speed_per_floor, speed_per_power, speed_spread,
                      power_per_level, power_for_active, power_per_tier, elite_chance, elite_health, elite_speed,
                      elite_radius, elite_touch, elite_xp)
};

struct DialAnchor {
    int dial = 0;
    double rise = 0;
    double relief = 0;
    MEATSLICER_FIELDS(dial, rise, relief)
};

struct PressureRules {
    Span range;
    /// In rising order; the settings between them are interpolated.
    std::vector<DialAnchor> anchors;
    double low_health = 0;
    double low_health_decay = 0;
    double stall_time = 0;
    double stall_decay = 0;
    double ammo_share = 0;
    MEATSLICER_FIELDS(range, anchors, low_health, low_health_decay, stall_time, stall_decay, ammo_share)
};

struct ScoreRules {
    double kill = 0;
    double elite = 0;
    double boss = 0;
    /// By floor.
    Ramp boss_bonus;
    double room = 0;
    double descent = 0;
    double useless_ammo = 0;
    double wasted_round = 0;
    double capped_item = 0;
    /// By Glutton's Gut tier.
    Ramp spare_heart;
    double victory = 0;
    MEATSLICER_FIELDS(kill, elite, boss, boss_bonus, room, descent, useless_ammo, wasted_round, capped_item,
                      spare_heart, victory)
};

struct ItemPool {
    EnumMap<Band, double> weights;
    double stick = 0;
    MEATSLICER_FIELDS(weights, stick)
};

/// The chances are ramps over luck; the weights are ramps over the floor.
struct DropRules {
    Ramp kill_ammo;
    Ramp kill_heart;
    Ramp elite_item;
    Ramp elite_ammo;
    Ramp room_ammo;
    Ramp room_heart;
    double item_room_weapon = 0;
    double item_room_active = 0;
    double boss_active = 0;
    std::vector<Ramp> weapon_tiers;
    EnumMap<ItemSource, ItemPool> pools;
    EnumMap<Band, Ramp> band_by_floor;
    /// By the number of items held below their cap.
    Ramp upgrade_chance;
    /// That an item is one that completes a recipe, when some item would.
    double recipe_chance = 0;
    MEATSLICER_FIELDS(kill_ammo, kill_heart, elite_item, elite_ammo, room_ammo, room_heart, item_room_weapon,
                      item_room_active, boss_active, weapon_tiers, pools, band_by_floor, upgrade_chance, recipe_chance)
};

struct PickupRules {
    double reach = 0;
    double magnet_radius = 0;
    /// From the magnet's edge to its centre.
    Span magnet_speed;
    double landing_time = 0;
    double retake_time = 0;
    double stairs_seal = 0;
    int heart_heal = 0;
    double ammo_capacity = 1;
    MEATSLICER_FIELDS(reach, magnet_radius, magnet_speed, landing_time, retake_time, stairs_seal, heart_heal,
                      ammo_capacity)
};

/// A proc's figures. Its size and strength are ramps over the stat that grants it.
struct Proc {
    Ramp damage;
    Ramp radius;
    double time = 0;
    double speed = 0;
    MEATSLICER_FIELDS(damage, radius, time, speed)
};

MEATSLICER_ENUM(ProcKind, bleed, ignite, chill, acid, pull, stun, chain, mortar, shard, expiry_shard, kill_blast,
                kill_burst, kill_pool, kill_pull, frenzy, pain, retaliation, orbital, thresher, grinder_aura, dash_fire,
                close_kill)

struct MaterialRules {
    /// The share of its speed that it keeps in a collision.
    double bounce = 0;
    /// The pixels a second that it loses each second, on a dry floor.
    double friction = 0;
    /// It breaks when it meets anything faster than this.
    double brittle_speed = 0;
    // Of a layout's breakable.
    double hp = 1;
    bool round = false;
    MEATSLICER_FIELDS(bounce, friction, brittle_speed, hp, round)
};

struct BodyRules {
    EnumMap<Material, MaterialRules> materials;
    /// Kilograms: what a player pushes with.
    double player_mass = 0;
    // Mass times speed.
    double hit_impulse = 0;
    double blast_impulse = 0;
    /// What an enemy's blast deals to a body, for each HP that it would cost a player.
    double damage_per_harm = 0;
    // What a breakable loses: to a hostile shot, and in each second that it holds up a walker.
    double shot_wear = 0;
    double shoulder_wear = 0;
    /// What a thing gains in dropping off another, and in rolling down a pyramid.
    double fall_speed = 0;
    double tumble_speed = 0;
    double puddle_grip = 1;
    /// Of a puddle of one litre.
    double puddle_radius = 0;
    MEATSLICER_FIELDS(materials, player_mass, hit_impulse, blast_impulse, damage_per_harm, shot_wear, shoulder_wear,
                      fall_speed, tumble_speed, puddle_grip, puddle_radius)
};

} // namespace meatslicer::sim
