#pragma once

#include "meatslicer/sim/enemy_set.hpp"
#include "meatslicer/sim/quirks/state.hpp"

#include <array>
#include <optional>

// What moves about a room. `previous` is last tick's position, for drawing between ticks. Timers count down.
namespace meatslicer::sim {

/// Damage over time.
struct Affliction {
    double time = 0;
    double rate = 0;
    Source source;
    MEATSLICER_FIELDS(time, rate, source)
};

/// `winding_up` is a spit's or a mark's tell, a lit fuse, or a Flenserling fading. `striking` follows the move.
/// One that is `rushing` runs down its lane. One that is `leaping` to its mark, or `reeling`, does no harm by touch.
MEATSLICER_ENUM(Stance, moving, winding_up, gone, striking, rushing, leaping, reeling)

/// One of an elite's affixes, or an empty place for one. Its kind gives the timer and the tally their meaning.
struct Affix {
    AffixRef row;
    /// The player whose hit it has yet to answer.
    int provoker = nobody;
    double timer = 0;
    double tally = 0;
    MEATSLICER_FIELDS(row, provoker, timer, tally)
};

/// An enemy that is frozen solid does nothing, and no player's blow kills it. One sends it skidding, to shatter.
struct Frozen {
    double left = 0;
    /// Counts up.
    double age = 0;
    Vec2 skid;
    MEATSLICER_FIELDS(left, age, skid)

    bool is_solid() const { return left > 0; }
    bool is_skidding() const { return skid != Vec2{}; }
};

struct Enemy {
    EntityId id = 0;
    /// Exactly one of these is set.
    EnemyRef type;
    BossRef boss;
    /// The player whom it is after. It does nothing until it has one.
    int target = nobody;
    Vec2 position;
    Vec2 previous;
    Vec2 velocity;
    /// A unit vector.
    Vec2 facing{1, 0};
    double radius = 16;
    double hp = 1;
    double max_hp = 1;
    double speed = 0;
    /// The share of damage that gets through a boss's plates or escort.
    double exposure = 1;
    int touch = 1;
    bool elite = false;
    /// Never moves, acts or touches.
    bool pinned = false;
    /// Pays nothing when killed.
    bool worthless = false;
    /// Comes back once after dying.
    bool rises = false;
    bool hasted = false;
    /// While `gone` it can neither be hit nor touch; a Flenserling is then already where it will return.
    Stance stance = Stance::moving;
    double stance_time = 0;
    double age = 0;
    /// While above zero it is a sigil: frozen, harmless, hittable.
    double sigil = 0;
    double move_cooldown = 0;
    double weave = 0;
    double touch_cooldown = 0;
    double orbital_cooldown = 0;
    double storm_cooldown = 0;
    double slowed = 0;
    double stunned = 0;
    double rooted = 0;
    Affliction burn;
    Affliction bleed;
    /// What `stance_time` started at.
    double stance_length = 0;
    /// How many blows of its present move have been struck.
    int flurry = 0;
    /// Its behaviour gives these their meaning: a count, a place in the room, and another enemy.
    int counter = 0;
    Vec2 mark;
    EntityId partner = 0;
    /// Damage that is soaked up before any reaches `hp`.
    double shell = 0;
    /// Filled from the front.
    std::array<Affix, 2> affixes{};
    Skewers skewers;
    /// From 0 to 1: how near a freezing weapon has brought it to cracking.
    double frost = 0;
    Frozen frozen;
    MEATSLICER_FIELDS(id, type, boss, target, position, previous, velocity, facing, radius, hp, max_hp, speed, exposure,
                      touch, elite, pinned, worthless, rises, hasted, stance, stance_time, age, sigil, move_cooldown,
                      weave, touch_cooldown, orbital_cooldown, storm_cooldown, slowed, stunned, rooted, burn, bleed,
                      stance_length, flurry, counter, mark, partner, shell, affixes, skewers, frost, frozen)
};

/// A corpse that is about to get up.
struct Riser {
    EnemyRef type;
    bool elite = false;
    Vec2 position;
    double time = 0;
    MEATSLICER_FIELDS(type, elite, position, time)
};

/// A player's. Its weapon says how it looks: a jar's shots are maggots, and a shard has no weapon.
struct Shot {
    Source source;
    Vec2 position;
    Vec2 previous;
    Vec2 velocity;
    double radius = 0;
    double damage = 0;
    double life = 0;
    double age = 0;
    double homing = 0;
    int pierce = 0;
    int bounces = 0;
    /// Has yet to be swept from `previous`, the player's centre, to the muzzle.
    bool in_barrel = false;
    bool has_hit = false;
    bool sure_crit = false;
    EnemySet struck;
    /// Who a Gut Hook is dragging.
    EntityId dragged = 0;
    Flight flight;
    int hops = 0;
    /// Points away from the wall that it is running along, if any.
    Vec2 wall;
    MEATSLICER_FIELDS(source, position, previous, velocity, radius, damage, life, age, homing, pierce, bounces,
                      in_barrel, has_hit, sure_crit, struck, dragged, flight, hops, wall)
};

/// In the air from `from` to `to`. With no weapon it is an Offal Bomb.
struct Lob {
    Source source;
    Vec2 from;
    Vec2 to;
    double age = 0;
    double flight_time = 1;
    double damage = 0;
    double radius = 0;
    bool sure_crit = false;
    /// A small bomb of a cluster, or a blast of a quake that is waiting its turn.
    bool is_aftermath = false;
    MEATSLICER_FIELDS(source, from, to, age, flight_time, damage, radius, sure_crit, is_aftermath)
};

/// Jaws, or the hive that a jar has left.
struct Trap {
    Source source;
    Vec2 position;
    double radius = 0;
    double damage = 0;
    double life = 0;
    double age = 0;
    int bites = 0;
    bool sure_crit = false;
    EnemySet struck;
    MEATSLICER_FIELDS(source, position, radius, damage, life, age, bites, sure_crit, struck)
};

/// A player's: bile when it has a weapon, else `acid`, `kill_pool` or `dash_fire`.
struct Pool {
    Source source;
    Vec2 position;
    double radius = 0;
    double rate = 0;
    double life = 0;
    double age = 0;
    MEATSLICER_FIELDS(source, position, radius, rate, life, age)
};

// clang-format off
MEATSLICER_ENUM(ShotLook,
    spit, orb, saw, knife, syringe, hook, steam, bolt,
    peal, rope, coin, shoe, icicle, ember, bubble, bone,
    spore, clot,
    fishbone)
// clang-format on

/// What a hostile shot does besides flying straight. Each is off at zero.
struct ShotQuirks {
    /// Radians a second, clockwise.
    double curve = 0;
    /// It slows, turns back, and passes the place that it left at this age.
    double returns_in = 0;
    /// At this age it sets off for the nearest player, in a straight line.
    double darts_at = 0;
    double dart_speed = 0;
    /// It ends in a ring of this many, unless it ends on a player.
    int splinters = 0;
    double splinter_speed = 0;
    MEATSLICER_FIELDS(curve, returns_in, darts_at, dart_speed, splinters, splinter_speed)
};

struct HostileShot {
    EntityId id = 0;
    Attacker attacker;
    ShotLook look = ShotLook::orb;
    Vec2 position;
    Vec2 previous;
    Vec2 velocity;
    double radius = 6;
    double life = 3.5;
    double age = 0;
    double homing = 0;
    /// Along its path, a second.
    double acceleration = 0;
    int bounces = 0;
    /// Its boss moves it. It neither ages nor meets walls.
    bool held = false;
    ShotQuirks quirks;
    /// What brings back one that returns.
    Vec2 pull;
    MEATSLICER_FIELDS(id, attacker, look, position, previous, velocity, radius, life, age, homing, acceleration,
                      bounces, held, quirks, pull)
};

/// Hostile ground. `attacker.how` says which: pool, knives, fire, beam or blast. Harmless until `warning` runs out.
struct Hazard {
    Attacker attacker;
    Vec2 position;
    Vec2 previous;
    /// For a beam, half its width.
    double radius = 0;
    double warning = 0;
    /// What `warning` started at.
    double full_warning = 0;
    /// Counts down once the warning is over.
    double life = 0;
    double age = 0;
    double cooldown = 0;
    double follow_time = 0;
    double follow_speed = 0;
    /// A beam runs `length` from `position`, and turns at `spin` once it is live.
    double length = 0;
    double angle = 0;
    double spin = 0;
    /// Where it was lobbed from. It is then in the air for as long as its warning lasts.
    std::optional<Vec2> origin;
    MEATSLICER_FIELDS(attacker, position, previous, radius, warning, full_warning, life, age, cooldown, follow_time,
                      follow_speed, length, angle, spin, origin)
};

struct Pickup {
    EntityId id = 0;
    PickupKind kind = PickupKind::gem;
    Vec2 position;
    Vec2 previous;
    /// Where it was thrown from: it is in the air while `age` is under the landing time.
    Vec2 origin;
    double age = 0;
    /// Time until it can be taken: landing, a dropped weapon's delay, or the seal on the stairs.
    double wait = 0;
    /// It appeared under a player, who has not yet stepped off it.
    bool underfoot = false;
    /// XP, money, a weapon's ammo or an active's charges.
    double amount = 0;
    ItemRef item;
    WeaponRef weapon;
    ActiveRef active;
    Key key = Key::none;
    /// A reroll draws from the same pool.
    ItemSource item_source = ItemSource::item_room;
    /// From the purse, and in heart containers.
    int price = 0;
    int blood_price = 0;
    /// Taking one spoils the others of its group. Zero for none.
    int choice_group = 0;
    /// Where stairs lead, when they leave the act.
    ZoneRef zone;
    /// The only player who may take it, or nobody for anyone.
    int owner = nobody;
    MEATSLICER_FIELDS(id, kind, position, previous, origin, age, wait, underfoot, amount, item, weapon, active, key,
                      item_source, price, blood_price, choice_group, zone, owner)
};

} // namespace meatslicer::sim
