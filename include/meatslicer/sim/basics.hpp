#pragma once

#include "meatslicer/core/containers.hpp"
#include "meatslicer/core/geometry.hpp"
#include "meatslicer/core/random.hpp"
#include "meatslicer/sim/modes/names.hpp"
#include "meatslicer/sim/quirks/names.hpp"

#include <optional>

// The vocabulary that the tables, the world and the events share. Units are pixels, seconds and radians.
namespace meatslicer::sim {

using core::EnumMap;
using core::Random;
using core::Rect;
using core::Vec2;

/// Raised whenever the same tables, seed and inputs would play out differently.
inline constexpr int rules_version = 3;

inline constexpr int ticks_per_second = 60;
inline constexpr double dt = 1.0 / ticks_per_second;

/// From a player's centre, along the aim.
inline constexpr double muzzle_distance = 64;

inline constexpr int max_players = 4;
/// Where a place in `World::players` is wanted, and there is none.
inline constexpr int nobody = -1;

/// Waves and summons stop at `Rules::waves.crowd_limit`; this is the most that the world can hold at all.
inline constexpr int max_enemies = 128;
inline constexpr int max_shots = 4096; // Shards included.
inline constexpr int max_hostile_shots = 2048;
inline constexpr int max_hazards = 256;
inline constexpr int max_lobs = 1024;
inline constexpr int max_traps = 64;
inline constexpr int max_pools = 80;
inline constexpr int max_floor = 9999;
inline constexpr std::int64_t max_score = 999'999'999'999'999; // Exact as a JSON number.

/// Never reused within a run. Zero is none.
using EntityId = std::int64_t;

/// A row of a table in `Content`, or none. Files hold the row's id, or null.
template <class Row>
struct Ref {
    int index = -1;

    explicit constexpr operator bool() const { return index >= 0; }
    friend constexpr bool operator==(Ref, Ref) = default;
};

using WeaponRef = Ref<struct WeaponRow>;
using ItemRef = Ref<struct ItemRow>;
using PerkRef = Ref<struct PerkRow>;
using ActiveRef = Ref<struct ActiveRow>;
using EnemyRef = Ref<struct EnemyRow>;
using AffixRef = Ref<struct AffixRow>;
using BossRef = Ref<struct BossRow>;
using ButcherRef = Ref<struct ButcherRow>;
using ModeRef = Ref<struct ModeRow>;
using TwistRef = Ref<struct TwistRow>;
using LayoutRef = Ref<struct LayoutRow>;
using ZoneRef = Ref<struct ZoneRow>;
using RecipeRef = Ref<struct RecipeRow>;
using EncounterRef = Ref<struct EncounterRow>;
using SecretRef = Ref<struct SecretRow>;
using RemarkRef = Ref<struct RemarkRow>;
using ThingRef = Ref<struct ThingRow>;
using SiteRef = Ref<struct SiteRow>;

/// A number drawn evenly from `low` to `high`.
struct Span {
    double low = 0;
    double high = 0;
    MEATSLICER_FIELDS(low, high)

    double draw(Random& random) const { return random.between(low, high); }
};

/// `base + step * x`, held between `least` and `most`. The x is a floor, a tier or luck.
struct Ramp {
    double base = 0;
    double step = 0;
    double least = 0;
    double most = 1e9;
    MEATSLICER_FIELDS(base, step, least, most)

    double at(double x) const { return std::max(least, std::min(base + step * x, most)); }
};

MEATSLICER_ENUM(Band, common, uncommon, rare, legendary)
MEATSLICER_ENUM(ItemSource, elite, item_room, boss, counter, block)
MEATSLICER_ENUM(Side, north, east, south, west)
/// The last two are twice the size of the screen.
MEATSLICER_ENUM(RoomShape, full_hall, wide_hall, tall_hall, chamber, pit, long_hall, deep_hall)
MEATSLICER_ENUM(Theme, abattoir, plant, oxide, flesh, stockyard, kill_floor, cold_store, smokehouse, rendering_plant,
                the_gut, front_office)
/// A room in no zone draws one of the first this many.
inline constexpr int common_themes = 4;
/// Opens the locks of its colour.
MEATSLICER_ENUM(Key, none, blue, red, yellow)
MEATSLICER_ENUM(Material, cardboard, paper, vinyl, glass, wood, steel, produce, straw)

/// What hurt an enemy.
MEATSLICER_ENUM(DamageKind, weapon, bone_nova, offal_bomb, cleaver_storm, orbital, shard, expiry_shard, thorns,
                retaliation, thresher, kill_blast, chain, mortar, kill_burst, burn, bleed, acid, kill_pool,
                grinder_aura, dash_fire, machinery, quirk)

/// Who gets the credit for damage: the weapon when there is one, else whatever grants that kind.
struct Source {
    DamageKind kind = DamageKind::weapon;
    WeaponRef weapon;
    /// The player whose stats and procs go with it.
    int owner = nobody;
    /// Takes the credit from both.
    std::optional<Quirk> quirk;
    MEATSLICER_FIELDS(kind, weapon, owner, quirk)
};

MEATSLICER_ENUM(HarmKind, touch, shot, blast, pool, knives, fire, beam, grinder, barrel, stampede, bile, squeeze, press,
                steam)

/// What hurt a player. Machinery has neither an enemy nor a boss.
struct Attacker {
    HarmKind how = HarmKind::touch;
    EnemyRef enemy;
    BossRef boss;
    bool elite = false;
    MEATSLICER_FIELDS(how, enemy, boss, elite)
};

constexpr Side opposite(Side side) {
    return static_cast<Side>((static_cast<int>(side) + 2) % 4);
}

constexpr Vec2 outward(Side side) {
    constexpr std::array<Vec2, 4> directions{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
    return directions[static_cast<std::size_t>(side)];
}

} // namespace meatslicer::sim
