#include "sim/bosses/boss_turn.hpp"

#include "sim/enemies/enemies.hpp"
#include "sim/enemies/threats.hpp"

#include <algorithm>

namespace meatslicer::sim {
namespace {

constexpr double most_of_anything = 256;
constexpr double summons_clearance = 26;

double value_of(const Figure& figure, const BossFight& fight) {
    double start = figure.base;
    if (fight.enraged && figure.enraged) {
        start = *figure.enraged;
    } else if (!figure.by_tier.empty()) {
        start = figure.by_tier[std::min(static_cast<std::size_t>(fight.tier), figure.by_tier.size() - 1)];
    }
    return Ramp{start, figure.per_cycle, figure.least, figure.most}.at(fight.cycle);
}

int count_of(const Figure& figure, const BossFight& fight) {
    return static_cast<int>(std::clamp(value_of(figure, fight), 0.0, most_of_anything));
}

} // namespace

Spread spread_of(const Volley& volley, const BossFight& fight) {
    const int slots = fight.tier >= volley.from_tier ? count_of(volley.count, fight) : 0;
    const int missing = count_of(volley.missing, fight);
    if (slots <= missing) {
        return {};
    }
    const bool is_ring = volley.gap == 0;
    const double gap = is_ring ? core::tau / slots : volley.gap;
    return {slots - missing, gap * (missing + volley.shift - (is_ring ? 0 : (slots - 1) / 2.0)), gap, is_ring};
}

double BossTurn::value(const Figure& figure) const {
    return value_of(figure, fight);
}

int BossTurn::count(const Figure& figure) const {
    return count_of(figure, fight);
}

bool BossTurn::has_reached(const Salvo& salvo) const {
    return std::ranges::any_of(salvo, [&](const Volley& volley) { return fight.tier >= volley.from_tier; });
}

Vec2 BossTurn::toward_target() const {
    return normalized(target.position - body.position, body.facing);
}

Rect BossTurn::range() const {
    return tick.world.room().bounds.inset(body.radius);
}

Cooldown BossTurn::run_down(double& timer) const {
    const double threshold = row.tell_time + dt / 2;
    const bool was_early = timer > threshold;
    if (runs_out(timer)) {
        return Cooldown::due;
    }
    return was_early && timer <= threshold ? Cooldown::telling : Cooldown::running;
}

bool BossTurn::comes_due(double& timer, BossMove move, double circle) {
    const Cooldown cooldown = run_down(timer);
    if (cooldown == Cooldown::telling) {
        const std::optional<Tell> earlier = fight.tell;
        tell(move, timer);
        fight.tell->circle = std::max(circle, earlier ? earlier->circle : 0);
    }
    return cooldown == Cooldown::due;
}

void BossTurn::emit(EventKind kind, BossMove move, double amount) {
    Event event = event_about(kind, body);
    event.move = move;
    event.direction = body.facing;
    event.amount = amount;
    tick.emit(event);
}

void BossTurn::tell(BossMove move, double time, double lane) {
    fight.tell = Tell{move, time, time, lane};
    emit(EventKind::boss_tell, move, time);
}

void BossTurn::tell_dash(const Dash& dash, double time) {
    // Aiming at a place the body fits lets it run along a wall, where the player would otherwise be safe.
    body.facing = normalized(range().clamp(target.position) - body.position, toward_target());
    tell(BossMove::charge, time, dash.speed * dash.time);
}

void BossTurn::chase(double pace) {
    const Vec2 direction = toward_target();
    push_along(tick, body, direction, row.push * pace * (fight.enraged ? row.enraged_pace : 1));
    if (!fight.tell || fight.tell->lane == 0) {
        body.facing = direction;
    }
}

void BossTurn::start_dash(const Dash& dash, Vec2 direction) {
    fight.dash = direction * dash.speed;
    fight.dash_left = dash.time;
    stand();
}

DashState BossTurn::run_dash() {
    if (fight.dash_left <= 0) {
        return DashState::none;
    }
    count_down(fight.dash_left);
    // The body is moved here, not by its velocity, so that it stops where its lane ends instead of sliding on.
    const Vec2 next = body.position + fight.dash * (pace_of(tick, body) * dt);
    body.position = range().clamp(next);
    stand();
    return core::within(next, body.position, 1e-6) ? DashState::flying : DashState::hit_wall;
}

HostileShot BossTurn::shot_of(const Volley& volley, Vec2 from, Vec2 direction) const {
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
    return shot;
}

void BossTurn::fire(const Salvo& salvo, Vec2 aim, double ring_turn) {
    for (const Volley& volley : salvo) {
        const Spread spread = spread_of(volley, fight);
        // Angles are summed from the slot and not from `spread.first`, which would round differently from stored
        // replays.
        const int slots = count(volley.count);
        const double first = spread.is_ring ? ring_turn : core::angle_of(aim) - spread.gap * (slots - 1) / 2;
        for (int slot = slots - spread.count; slot < slots; ++slot) {
            fire_hostile_shot(tick,
                              shot_of(volley, body.position, heading(first + spread.gap * (slot + volley.shift))));
        }
    }
}

Hazard BossTurn::mark_at(const Marks& marks, Vec2 position) const {
    Hazard hazard;
    hazard.attacker = attacker_for(body, marks.harm);
    hazard.position = position;
    hazard.radius = value(marks.radius);
    hazard.warning = value(marks.warning);
    hazard.life = value(marks.life);
    return hazard;
}

void BossTurn::place(const Marks& marks, Vec2 position) {
    if (fight.tier >= marks.from_tier) {
        place_hazard(tick, mark_at(marks, position));
    }
}

void BossTurn::scatter_around_target(const Marks& marks, int count) {
    for (int placed = 0; placed < count; ++placed) {
        const double across = tick.random().spread(marks.scatter.x);
        const double down = tick.random().spread(marks.scatter.y);
        place(marks, target.position + Vec2{across, down});
    }
}

void BossTurn::sweep(const Beams& beams, double angle, double sense) {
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

Vec2 BossTurn::beside_body(double angle) const {
    const Rect floor = tick.world.room().bounds.inset(summons_clearance);
    return floor.clamp(body.position + heading(angle) * (body.radius + summons_clearance));
}

void BossTurn::call(const Summons& summons) {
    const int total = count(summons.count);
    const double turn = tick.random().between(0, core::tau);
    for (int index = 0; index < total; ++index) {
        for (const Minion& minion : summons.minions) {
            if (fight.tier >= minion.from_tier && tick.random().chance(minion.chance)) {
                summon(tick, {minion.enemy, beside_body(turn + core::tau * index / total)});
                break;
            }
        }
    }
    attack(BossMove::summon);
}

void BossTurn::keep_summoning(const Summons& summons) {
    if (comes_due(fight.next_summons, BossMove::summon)) {
        fight.next_summons = value(summons.interval);
        call(summons);
    }
}

} // namespace meatslicer::sim
