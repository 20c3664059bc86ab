#pragma once

#include "meatslicer/sim/bosses/boss_fight.hpp"
#include "meatslicer/sim/floor/room.hpp"
#include "meatslicer/sim/leavings.hpp"
#include "meatslicer/sim/modes/mode_state.hpp"
#include "meatslicer/sim/player.hpp"
#include "meatslicer/sim/zones/rules.hpp"

namespace meatslicer::sim {

/// Everything that decides a run before its first input.
struct RunSetup {
    std::string seed;
    /// With none, the first mode, and the first butcher's look.
    ModeRef mode;
    ButcherRef butcher;
    /// The butchers of the players after the first. One who joins later is added.
    std::vector<ButcherRef> partners;
    TwistRef twist;
    /// For a mode that `has_sites`. With none, the first.
    SiteRef site;
    int dial = 0;
    bool nightmare = false;
    // Practice aids.
    int start_floor = 1;
    bool god = false;
    /// Swap steps through every weapon, and ammo is endless.
    bool armory = false;
    bool full_map = false;
    bool console = false;
    MEATSLICER_FIELDS(seed, mode, butcher, partners, twist, site, dial, nightmare, start_floor, god, armory, full_map,
                      console)

    bool practice() const { return start_floor != 1 || god || armory || full_map || console; }
};

/// `victory` waits for the choice of Overtime. Only `playing` moves anything; `dead` and `retired` end the run.
MEATSLICER_ENUM(Phase, playing, draft, victory, dead, retired)

/// A fresh draft ignores choices for this long.
inline constexpr double draft_guard_time = 0.4;
inline constexpr double death_lock_time = 3;

/// One line of the run's ledger of what changes stats: tiers of an item, stacks of a perk, floors reached or a recipe.
struct Holding {
    /// Nobody for floors, whose rules reach every player.
    int owner = nobody;
    /// Exactly one of these three, or else `recipe` or `burden`, is set.
    ItemRef item;
    PerkRef perk;
    int floor = 0;
    /// For floors, how many in a row from `floor`.
    int times = 1;
    RecipeRef recipe;
    /// An event whose effects the owner bears.
    EncounterRef burden;
    MEATSLICER_FIELDS(owner, item, perk, floor, times, recipe, burden)
};

/// The top left corner of what the screen shows. It stays at the origin in a room that fits the screen.
struct Camera {
    Vec2 position;
    Vec2 previous;
    MEATSLICER_FIELDS(position, previous)
};

/// A player waits at a door or the stairs. The party goes once all who stand are near, or the time is up.
struct Departure {
    Vec2 place;
    int caller = 0;
    double left = 0;
    /// What `left` started at.
    double length = 1;
    MEATSLICER_FIELDS(place, caller, left, length)
};

/// The visit to the current room.
struct Visit {
    double time = 0;
    int waves_sent = 0;
    int wave_count = 0;
    double next_wave = 0;
    bool flawless = true;
    /// A staged fight: no waves, no drafts, and it never clears.
    bool staged = false;
    /// Places in the zone's list of groups.
    std::vector<int> groups_sent;
    std::optional<Departure> departure;
    MEATSLICER_FIELDS(time, waves_sent, wave_count, next_wave, flawless, staged, groups_sent, departure)
};

struct Tally {
    double damage = 0;
    std::int64_t kills = 0;
    MEATSLICER_FIELDS(damage, kills)
};

struct WeaponTally {
    WeaponRef weapon;
    Tally tally;
    MEATSLICER_FIELDS(weapon, tally)
};

struct Sample {
    double pressure = 1;
    int hp = 0;
    int max_hp = 0;
    int floor = 1;
    MEATSLICER_FIELDS(pressure, hp, max_hp, floor)
};

/// What the run report is printed from.
struct RunLog {
    std::int64_t kills = 0;
    std::int64_t attacks = 0;
    std::int64_t attacks_landed = 0;
    std::int64_t hostile_shots = 0;
    std::int64_t damage_taken = 0;
    int rooms_cleared = 0;
    int flawless_rooms = 0;
    int bosses_killed = 0;
    int secrets = 0;
    int secrets_found = 0;
    /// The latest harm; once dead, the killer.
    Attacker last_attacker;
    std::vector<WeaponTally> by_weapon;
    /// Damage that no weapon is credited with.
    EnumMap<DamageKind, Tally> by_kind;
    /// One every `sample_ticks` of play, which doubles whenever the list grows long.
    std::vector<Sample> samples;
    std::int64_t sample_ticks = ticks_per_second;
    /// In the order first walked.
    std::vector<ZoneRef> zones;
    EnumMap<Quirk, Tally> by_quirk;
    MEATSLICER_FIELDS(kills, attacks, attacks_landed, hostile_shots, damage_taken, rooms_cleared, flawless_rooms,
                      bosses_killed, secrets, secrets_found, last_attacker, by_weapon, by_kind, samples, sample_ticks,
                      zones, by_quirk)
};

/// The whole state of a run, as a plain value.
struct World {
    RunSetup setup;
    std::uint64_t seed = 0;
    /// Every step counts in `tick`; only those in `Phase::playing` count in `play_ticks`.
    std::int64_t tick = 0;
    std::int64_t play_ticks = 0;
    Phase phase = Phase::playing;
    double phase_time = 0;
    /// The play tick on which the run was won, or zero. It stays set through Overtime.
    std::int64_t won_at = 0;
    EntityId last_id = 0;
    /// Spread, crits, procs and enemy whims. Layout, loot and drafts derive streams of their own from the seed.
    Random combat;
    /// What kills drop; derived anew for each room.
    Random drops;
    int floor = 1;
    /// None in a mode that has no acts.
    ZoneRef zone;
    std::vector<Room> rooms;
    int room_index = 0;
    Visit visit;
    /// What the zone's rule remembers of this visit. With none, the rule is not in force.
    RuleState rule;
    std::vector<Stampede> stampedes;
    Grease grease;
    std::vector<MachineStroke> machine_strokes;
    std::int64_t score = 0;
    double pressure = 1;
    int streak = 0;
    /// The players' money, and the key that they carry on this floor.
    int purse = 0;
    Key key = Key::none;
    ModeState mode;

    std::vector<Player> players;
    /// In the order gained, which is the order that their effects apply in.
    std::vector<Holding> holdings;
    /// Follows from the holdings.
    WorldStats stats;
    Camera camera;
    std::vector<Enemy> enemies;
    std::vector<Riser> risers;
    std::optional<BossFight> boss;
    std::vector<Shot> shots;
    std::vector<Shot> shards;
    std::vector<Lob> lobs;
    std::vector<Trap> traps;
    std::vector<Pool> pools;
    std::vector<Gadget> gadgets;
    std::vector<HostileShot> hostile_shots;
    std::vector<Hazard> hazards;
    std::vector<Mine> mines;
    std::vector<Remains> remains;
    RunLog log;
    MEATSLICER_FIELDS(setup, seed, tick, play_ticks, phase, phase_time, won_at, last_id, combat, drops, floor, zone,
                      rooms, room_index, visit, rule, stampedes, grease, machine_strokes, score, pressure, streak,
                      purse, key, mode, players, holdings, stats, camera, enemies, risers, boss, shots, shards, lobs,
                      traps, pools, gadgets, hostile_shots, hazards, mines, remains, log)

    Room& room() { return rooms[room_index]; }
    const Room& room() const { return rooms[room_index]; }
    double stat(WorldStat which) const { return stats[which]; }
    /// Whether more than one has played in it, even if the rest have left.
    bool is_shared() const { return players.size() > 1; }
    bool over() const { return phase == Phase::dead || phase == Phase::retired; }
    EntityId new_id() { return ++last_id; }
};

} // namespace meatslicer::sim
