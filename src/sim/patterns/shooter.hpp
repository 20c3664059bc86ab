#pragma once

#include "meatslicer/sim/patterns.hpp"
#include "sim/tick.hpp"

namespace meatslicer::sim {

/// How far a fight has come, which decides what a `Figure` is worth and which patterns are in use.
struct Escalation {
    int cycle = 0;
    int tier = 0;
    bool enraged = false;

    double value(const Figure& figure) const;
    int count(const Figure& figure) const;
    Spread spread_of(const Volley& volley) const;
    /// Where a ring starts, from the middle of its gap.
    double turn_from_gap(const Volley& volley) const;
};

/// The part of a body that its shots leave from.
enum class Muzzle : std::uint8_t { centre, rim };

/// Carries out attack patterns for an enemy or a boss, during one tick. Directions are unit vectors.
struct Shooter {
    Tick& tick;
    Enemy& body;
    Muzzle muzzle = Muzzle::rim;
    Escalation escalation{};
    const Player& target = tick.target_of(body);
    /// Shots curve the other way at -1.
    double curl = 1;

    double value(const Figure& figure) const { return escalation.value(figure); }
    int count(const Figure& figure) const { return escalation.count(figure); }
    /// Whether the tier is high enough for any of its volleys.
    bool has_reached(const Salvo& salvo) const;
    Vec2 toward_target() const;
    HostileShot shot_of(const Volley& volley, Vec2 from, Vec2 direction) const;
    Hazard mark_at(const Marks& marks, Vec2 position) const;

    void fire_fan(const Volley& volley, Vec2 aim);
    /// `turn` is the angle at which the ring starts.
    void fire_ring(const Volley& volley, double turn);
    /// Fans are centred on `aim`. Rings all start at `ring_turn`, so that their gaps line up.
    void fire(const Salvo& salvo, Vec2 aim, double ring_turn);
    void fire(const Salvo& salvo, Vec2 aim) { fire(salvo, aim, tick.random().between(0, core::tau)); }
    void fire(const Salvo& salvo) { fire(salvo, toward_target()); }
    /// Fans and the gaps of rings are centred on `aim`. Nothing is left to chance.
    void fire_aimed(const Salvo& salvo, Vec2 aim);

    /// Places one circle.
    void place(const Marks& marks, Vec2 position);
    /// The same, but seen to fly there from the body.
    void lob(const Marks& marks, Vec2 position);
    void scatter_around_target(const Marks& marks, int count);
    /// The beams are evenly spaced, with the first at `angle`. `sense` is 1 or -1, for the way that they turn.
    void sweep(const Beams& beams, double angle, double sense);
};

} // namespace meatslicer::sim
