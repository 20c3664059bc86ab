#pragma once

#include "meatslicer/sim/content/stats.hpp"
#include "meatslicer/sim/content/trick.hpp"
#include "meatslicer/sim/patterns.hpp"

// A row's `text` is its flavour or advice. Figures come from the row itself, through describe.hpp. A row that is
// `extra` is met only in a mode that `has_extras`.
namespace meatslicer::sim {

struct ItemRow {
    std::string id;
    std::string name;
    std::string text;
    Band band = Band::common;
    int cap = 1;
    std::vector<Effect> effects;
    Grant grant;
    /// Not offered while this stat is zero.
    std::optional<Stat> needs;
    bool extra = false;
    /// No roll gives it: it comes only from whatever names it.
    bool never_drops = false;
    MEATSLICER_FIELDS(id, name, text, band, cap, effects, grant, needs, extra, never_drops)
};

struct PerkRow {
    std::string id;
    std::string name;
    std::string text;
    std::vector<Effect> effects;
    Grant grant;
    bool extra = false;
    /// It shows in the very next fight. In a mode with extras, every draft has such a card.
    bool felt = false;
    MEATSLICER_FIELDS(id, name, text, effects, grant, extra, felt)
};

/// How an attack reaches the enemy. A bomb, a trap and a jar are lobbed. A ray is a beam with no charge, and a
/// siphon takes hold of the nearest `count` enemies in its arc.
MEATSLICER_ENUM(Delivery, shot, sweep, grind, slam, beam, bomb, trap, jar, ray, siphon)

struct WeaponPool {
    double hit_chance = 0;
    double expiry_chance = 0;
    double radius = 0;
    double life = 0;
    double damage_share = 0;
    MEATSLICER_FIELDS(hit_chance, expiry_chance, radius, life, damage_share)
};

/// Fire does nothing to an enemy that is `fireproof`. Plasma is fire that nothing resists.
MEATSLICER_ENUM(Heat, none, fire, plasma)

/// What a shot deals to those near its victim.
struct Overspill {
    double radius = 0;
    /// Of the shot's damage.
    double share = 0;
    /// Only this many, the nearest first. With zero it is a blast, which also goes off where the shot ends.
    int most = 0;
    MEATSLICER_FIELDS(radius, share, most)
};

/// How a weapon is worked by a butcher who lists it among his `guns`.
struct Handling {
    int first_floor = 1;
    /// The most spare rounds that he can carry, and how many it is found with.
    int reserve = 0;
    int first_reserve = 0;
    double reload = 0;
    bool once_a_press = false;
    /// With no reserve it still loads this many, in this long.
    int pocket_rounds = 0;
    double pocket_reload = 0;
    MEATSLICER_FIELDS(first_floor, reserve, first_reserve, reload, once_a_press, pocket_rounds, pocket_reload)
};

struct WeaponRow {
    std::string id;
    std::string name;
    std::string text;
    Delivery delivery = Delivery::shot;
    int tier = 0;
    double damage = 0;
    /// For a beam, the time to a full charge.
    double interval = 1;
    /// Zero for the sidearm, which never runs dry.
    int magazine = 0;
    int refill = 0;
    /// Ammo a second while held, in place of ammo a pull.
    double drain = 0;
    /// Of a shot, a maggot, a blast, a trap, a grinding disc, or half a beam.
    double radius = 5;
    /// How far a sweep, slam, grind or beam goes.
    double reach = 0;
    /// How far to the right of the aim the weapon sits.
    double offset = 0;
    /// Each way from the aim: a shot's error, or half of a sweep.
    double spread = 0;
    /// Shots a pull, maggots a jar, or bites a trap.
    int count = 1;
    /// Later pellets spread wider, and split adds pellets.
    bool scatters = false;
    double speed = 0;
    double life = 0;
    int pierce = 0;
    bool pierces_all = false;
    /// A shot with bounces of its own may spend one to pass through an enemy.
    int bounces = 0;
    double homing = 0;
    double heal_chance = 0;
    double slow_time = 0;
    double root_time = 0;
    double burn_time = 0;
    double burn_share = 0;
    /// Drags its first victim, and deals this share again on letting go.
    double release_share = 0;
    /// The least charge that fires, which is also the damage share of an empty charge.
    double least_charge = 0;
    WeaponPool pool;
    Trick trick;
    Overspill overspill;
    Heat heat = Heat::none;
    /// The share of walking speed that is left while it fires. Zero for the usual.
    double pace = 0;
    Handling handling;
    /// Names the sprites of the weapon in the hand.
    std::string art;
    /// Names the look of its shot, flash and recoil.
    std::string shot_art;
    /// Names the sound of one pull.
    std::string voice;
    /// Names the loop that is heard in place of `voice`, if it drains or grinds.
    std::string held_voice;
    /// Never drops: it is made by a cut, or is one butcher's own.
    bool extra = false;
    MEATSLICER_FIELDS(id, name, text, delivery, tier, damage, interval, magazine, refill, drain, radius, reach, offset,
                      spread, count, scatters, speed, life, pierce, pierces_all, bounces, homing, heal_chance,
                      slow_time, root_time, burn_time, burn_share, release_share, least_charge, pool, trick, overspill,
                      heat, pace, handling, art, shot_art, voice, held_voice, extra)
};

MEATSLICER_ENUM(ActiveEffect, nova, bomb, transfusion, storm, bell, draught, slow_time, panic, coin, reroll)

struct ActiveRow {
    std::string id;
    std::string name;
    /// May name this row's figures: `{damage}`, `{radius}`, `{duration}`, `{count}`, `{share}`.
    std::string text;
    ActiveEffect effect = ActiveEffect::nova;
    int cost = 1;
    double damage = 0;
    double radius = 0;
    double duration = 0;
    double speed = 0;
    int count = 0;
    double share = 0;
    MEATSLICER_FIELDS(id, name, text, effect, cost, damage, radius, duration, speed, count, share)
};

// clang-format off
MEATSLICER_ENUM(Behaviour,
    chase, spit, explode, cense, guard, stalk, sing, brood,
    charge, prod, lob, tether,
    latch, bloom, worm, trail, peep,
    snipe, hose, burrow, glean,
    reclaim, keep_time, skim, lay_mines,
    baste, blow, pounce, smoulder,
    lurk, ricochet, exhale, glaze)
// clang-format on

/// An enemy's one special move. Each behaviour reads the figures that apply to it.
struct EnemyMove {
    double interval = 0;
    int count = 0;
    double radius = 0;
    double life = 0;
    MEATSLICER_FIELDS(interval, count, radius, life)
};

struct EnemyRow {
    std::string id;
    std::string name;
    std::string text;
    Behaviour behaviour = Behaviour::chase;
    double hp = 1;
    double speed = 0;
    int touch = 1;
    double radius = 16;
    int xp = 1;
    int first_floor = 1;
    /// Zero for an enemy that never comes in a wave.
    double weight = 0;
    int most_in_wave = max_enemies;
    bool needs_space = false;
    bool never_elite = false;
    double push = 4;
    /// The push of a retreat or a lunge.
    double second_push = 0;
    /// It backs off inside `low` and closes in beyond `high`.
    Span distance;
    /// Where its move starts, lands or works.
    double range = 0;
    Span first_delay;
    /// Added to each interval, from nothing up to this.
    double interval_spread = 0;
    double wind_up = 0;
    EnemyMove move;
    /// Replaces `move` for an elite, when it has an interval.
    EnemyMove elite_move;
    double shot_speed = 0;
    /// A fan's gap, a weave's swing or half of a guard.
    double angle = 0;
    double turn_rate = 0;
    /// The damage that passes a guard or reaches one that reels, or the speed that a song adds.
    double share = 0;
    double heal_share = 0;
    EnemyRef young;
    int young_on_death = 0;
    double death_blast = 0;
    /// With either above zero it has no target until it sees a player this near, or hears a noise this near.
    double sight = 0;
    double hearing = 0;
    /// Names its sprites.
    std::string art;
    /// The hit radius that the sprites were sculpted for. They are scaled from this to `radius`.
    double art_radius = 16;
    /// Names its tell and its death cry.
    std::string voice;
    bool extra = false;
    /// Its home. Only there is it drawn by `weight`, though any zone's groups may name it.
    ZoneRef zone;
    /// In these patterns an elite's tier is 1, and each floor after the first is a cycle.
    Salvo salvo;
    Salvo second_salvo;
    Marks marks;
    Beams beams;
    Dash dash;
    /// How long a move leaves it open.
    double recovery = 0;
    /// Never burns, and takes nothing from burning ground or a weapon whose `heat` is fire.
    bool fireproof = false;
    /// The share that is added to what it stole, when it is killed.
    double interest = 0;
    MEATSLICER_FIELDS(id, name, text, behaviour, hp, speed, touch, radius, xp, first_floor, weight, most_in_wave,
                      needs_space, never_elite, push, second_push, distance, range, first_delay, interval_spread,
                      wind_up, move, elite_move, shot_speed, angle, turn_rate, share, heal_share, young, young_on_death,
                      death_blast, sight, hearing, art, art_radius, voice, extra, zone, salvo, second_salvo, marks,
                      beams, dash, recovery, fireproof, interest)
};

} // namespace meatslicer::sim
