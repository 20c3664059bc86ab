#include "sim/patterns/shooter.hpp"

#include "sim/enemies/enemies.hpp"
#include "sim/enemies/threats.hpp"

#include <algorithm>

namespace meatslicer::sim {
namespace {

constexpr double most_of_anything = 256;

/// Fires one shot for each slot of the volley that is not left out. `direction_of` takes a slot and their number.
template <class DirectionOf>
void fire_slots(Shooter& shooter, const Volley& volley, DirectionOf direction_of) {
    const Enemy& body = shooter.body;
    const int slots = shooter.count(volley.count);
    for (int slot = slots - shooter.escalation.spread_of(volley).count; slot < slots; ++slot) {
        const Vec2 direction = direction_of(slot + volley.shift, slots);
        const Vec2 from = shooter.muzzle == Muzzle::rim ? body.position + direction * body.radius : body.position;
        fire_hostile_shot(shooter.tick, shooter.shot_of(volley, from, direction));
    }
}

} // namespace

double Escalation::value(const Figure& figure) const {
    double start = figure.base;
    if (enraged && figure.enraged) {
        start = *figure.enraged;
    } else if (!figure.by_tier.empty()) {
        start = figure.by_tier[std::min(static_cast<std::size_t>(tier), figure.by_tier.size() - 1)];
    }
    return Ramp{start, figure.per_cycle, figure.least, figure.most}.at(cycle);
}

int Escalation::count(const Figure& figure) const {
    return static_cast<int>(std::clamp(value(figure), 0.0, most_of_anything));
}

Spread Escalation::spread_of(const Volley& volley) const {
    const int slots = tier >= volley.from_tier ? count(volley.count) : 0;
    const int missing = count(volley.missing);
    if (slots <= missing) {
        return {};
    }
    const bool is_ring = volley.gap == 0;
    const double gap = is_ring ? core::tau / slots : volley.gap;
    return {slots - missing, gap * (missing + volley.shift - (is_ring ? 0 : (slots - 1) / 2.0)), gap, is_ring};
}

double Escalation::turn_from_gap(const Volley& volley) const {
    return spread_of(volley).gap * (1 - count(volley.missing)) / 2;
}

bool Shooter::has_reached(const Salvo& salvo) const {
    return std::ranges::any_of(salvo, [&](const Volley& volley) { return escalation.tier >= volley.from_tier; });
}

Vec2 Shooter::toward_target() const {
    return sim::toward_target(tick, body);
}

HostileShot Shooter::shot_of(const Volley& volley, Vec2 from, Vec2 direction) const {
    HostileShot shot;
    shot.attacker = attacker_for(body, HarmKind::shot);
    shot.look = volley.look;
    shot.position = shot.previous = from;
    shot.velocity = direction * volley.speed;
    shot.radius = volley.radius;
    shot.life = volley.life;
    shot.homing = volley.homing;
    shot.acceleration = volley.acceleration;
    shot.bounces = volley.bounces;
    shot.quirks = volley.quirks;
    shot.quirks.curve *= curl;
    return shot;
}

Hazard Shooter::mark_at(const Marks& marks, Vec2 position) const {
    Hazard hazard;
    hazard.attacker = attacker_for(body, marks.harm);
    hazard.position = position;
    hazard.radius = value(marks.radius);
    hazard.warning = value(marks.warning);
    hazard.life = value(marks.life);
    return hazard;
}

void Shooter::fire_fan(const Volley& volley, Vec2 aim) {
    fire_slots(*this, volley, [&](double slot, int slots) {
        // These two differ only in how they round. Stored replays need the first for enemies and the second for bosses.
        return muzzle == Muzzle::rim ? rotated(aim, (slot - (slots - 1) / 2.0) * volley.gap)
                                     : heading(core::angle_of(aim) - volley.gap * (slots - 1) / 2 + volley.gap * slot);
    });
}

void Shooter::fire_ring(const Volley& volley, double turn) {
    fire_slots(*this, volley, [&](double slot, int slots) { return heading(turn + core::tau / slots * slot); });
}

void Shooter::fire(const Salvo& salvo, Vec2 aim, double ring_turn) {
    for (const Volley& volley : salvo) {
        if (volley.gap == 0) {
            fire_ring(volley, ring_turn);
        } else {
            fire_fan(volley, aim);
        }
    }
}

void Shooter::fire_aimed(const Salvo& salvo, Vec2 aim) {
    for (const Volley& volley : salvo) {
        if (volley.gap == 0) {
            fire_ring(volley, core::angle_of(aim) + escalation.turn_from_gap(volley));
        } else {
            fire_fan(volley, aim);
        }
    }
}

void Shooter::place(const Marks& marks, Vec2 position) {
    if (escalation.tier >= marks.from_tier) {
        place_hazard(tick, mark_at(marks, position));
    }
}

void Shooter::lob(const Marks& marks, Vec2 position) {
    if (escalation.tier >= marks.from_tier) {
        Hazard hazard = mark_at(marks, position);
        hazard.origin = body.position;
        place_hazard(tick, hazard);
    }
}

void Shooter::scatter_around_target(const Marks& marks, int count) {
    for (int placed = 0; placed < count; ++placed) {
        const double across = tick.random().spread(marks.scatter.x);
        const double down = tick.random().spread(marks.scatter.y);
        place(marks, target.position + Vec2{across, down});
    }
}

void Shooter::sweep(const Beams& beams, double angle, double sense) {
    const int total = count(beams.count);
    for (int index = 0; index < total; ++index) {
        Hazard beam;
        beam.attacker = attacker_for(body, HarmKind::beam);
        beam.position = body.position;
        beam.radius = beams.width / 2;
        beam.warning = value(beams.warning);
        beam.life = beams.life;
        beam.length = beams.length;
        beam.angle = angle + core::tau * index / total;
        beam.spin = value(beams.spin) * sense;
        place_hazard(tick, beam);
    }
}

} // namespace meatslicer::sim
