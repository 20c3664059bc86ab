#pragma once

#include "sim/tick.hpp"

namespace meatslicer::sim {

/// What a blow means to a player.
struct Harm {
    /// In HP.
    int amount = 1;
    Vec2 from;
    Attacker attacker;
    /// The enemy that did it by contact.
    int toucher = -1;
};

struct Blow {
    /// To an enemy or a body.
    double amount = 0;
    Source source;
    /// The way it travels, at any length. With none, no shield can face it.
    Vec2 direction;
    bool knocks_back = false;
    bool sure_crit = false;
    /// A player's blows have none, so nobody hurts a friend.
    std::optional<Harm> harm;
    /// An enemy whom its area leaves out.
    int spared = -1;

    /// Enemies never hurt each other.
    bool spares_enemies() const { return harm && (harm->attacker.enemy || harm->attacker.boss); }
};

/// A barrel or a fire that a player sets off can hurt that player, but no other.
inline bool is_a_friends_doing(int owner, int victim) {
    return owner != nobody && owner != victim;
}

/// An enemy's or a boss's.
Blow hostile_blow(const Tick& tick, const Harm& harm);

/// Anything that can be hurt, by its place in its list.
struct Victim {
    enum class Kind { enemy, player, body };
    Kind kind;
    int index;

    static Victim enemy(int index) { return {Kind::enemy, index}; }
    static Victim player(int index) { return {Kind::player, index}; }
    static Victim body(int index) { return {Kind::body, index}; }
};

// Each kind's own defences. Only `deal_damage` calls these.
double wound_enemy(Tick& tick, int index, const Blow& blow);
double wound_player(Tick& tick, Player& player, const Harm& harm);
double wound_body(Tick& tick, Body& body, const Blow& blow);

/// Every point of damage to anything passes through here. Returns what was dealt, crit and bonuses included, and zero
/// when the victim was past hurting. A hit that a player blocks still counts. A kill only joins the queue of deaths.
inline double deal_damage(Tick& tick, Victim victim, const Blow& blow) {
    switch (victim.kind) {
    case Victim::Kind::enemy: return blow.spares_enemies() ? 0 : wound_enemy(tick, victim.index, blow);
    case Victim::Kind::player:
        return blow.harm && !is_a_friends_doing(blow.source.owner, victim.index)
                   ? wound_player(tick, tick.world.players[victim.index], *blow.harm)
                   : 0;
    case Victim::Kind::body: return wound_body(tick, tick.world.room().bodies.list[victim.index], blow);
    }
    return 0;
}

/// A player's damage to an enemy and then their on-hit procs, with the shards that it throws.
void strike(Tick& tick, int index, const Blow& blow);

// These hit outward from the area's centre, unless the blow has a direction.
/// Each whose circle it touches, with procs if its kind has them. Returns whether it met any.
bool hit_enemies(Tick& tick, const Circle& area, Blow blow);
/// Each that it touches.
void hit_bodies(Tick& tick, const Circle& area, Blow blow);
/// Each whose centre is inside.
void hit_players(Tick& tick, const Circle& area, const Blow& blow);
/// All three. It is seen and heard, throws bodies and opens secret walls. Returns whether it met an enemy.
bool explode(Tick& tick, const Circle& area, const Blow& blow);

/// Refreshes the time and keeps the stronger rate.
void afflict(Affliction& affliction, const Affliction& fresh);
void run_afflictions(Tick& tick);

/// Adds to a non-boss's velocity.
void shove(Enemy& enemy, Vec2 velocity);
/// Removes an enemy with no reward and no on-kill effects.
void vanish(Tick& tick, int index);

/// Drains the queue of deaths, which may cause more.
void resolve_deaths(Tick& tick);
/// Reports the tick's damage, then erases the dead.
void remove_dead(Tick& tick);

} // namespace meatslicer::sim
