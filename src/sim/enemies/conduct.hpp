#pragma once

#include "meatslicer/sim/warnings.hpp"
#include "sim/combat/damage.hpp"

namespace meatslicer::sim {

/// Gathers one enemy's warnings.
struct Warner {
    const World& world;
    const Enemy& enemy;
    const EnemyRow& row;
    Warnings& warnings;

    bool is_winding_up() const { return enemy.stance == Stance::winding_up; }
    /// It hurts when the stance ends.
    void coming(Warning warning) const;
    /// It hurts already.
    void live(const Warning& warning) const { warnings.push(warning); }

    /// The lane of the row's dash, along the body's facing.
    void track() const;
    /// A line along the body's facing, as far as a shot would fly.
    void sight(double half_width, double locks_at = 1e9) const;
    /// Each volley, as `Shooter::fire` will loose it with the body's facing as the aim and as the turn of its rings.
    void salvo(const Salvo& volleys) const;
};

/// All that the rules know of one behaviour.
struct Conduct {
    Role role = Role::chaser;
    /// Plays one tick, while the enemy can act.
    void (*act)(Tick&, Enemy&, const EnemyRow&) = nullptr;
    // The rest are optional.
    void (*warn)(const Warner&) = nullptr;
    /// Meets a blow, and returns the share of it that gets through.
    double (*defend)(Tick&, Enemy&, const EnemyRow&, const Blow&) = nullptr;
    void (*die)(Tick&, Enemy&, const EnemyRow&) = nullptr;
    /// As it joins the room. Says whether it has done so unseen.
    bool (*arrive)(Tick&, Enemy&, const EnemyRow&) = nullptr;
    /// The share of any blow that its stance lets through. Asked on every tick, whether or not it can act.
    double (*exposure)(const Enemy&, const EnemyRow&) = nullptr;
};

const Conduct& conduct_of(Behaviour behaviour);

/// An `exposure`: the row's `share` while it reels.
double open_while_reeling(const Enemy& enemy, const EnemyRow& row);

namespace conducts {

extern const Conduct chase, spit, explode, cense, guard, stalk, sing, brood;
extern const Conduct charge, prod, lob, tether;
extern const Conduct latch, bloom, worm, trail, peep;
extern const Conduct snipe, hose, burrow, glean;
extern const Conduct reclaim, keep_time, skim, lay_mines;
extern const Conduct baste, blow, pounce, smoulder;
extern const Conduct lurk, ricochet, exhale, glaze;

} // namespace conducts

} // namespace meatslicer::sim
