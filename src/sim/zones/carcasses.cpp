// How what hangs from the rail rides, swings, gives way and bowls enemies over.
#include "meatslicer/sim/zones/rail.hpp"
#include "sim/bodies/bodies.hpp"
#include "sim/bodies/contact.hpp"
#include "sim/combat/damage.hpp"
#include "sim/floor/machinery.hpp"
#include "sim/validity/checker.hpp"

#include <cmath>

namespace meatslicer::sim {
namespace {

/// The shares of its speed that it loses in a second, and keeps when it rebounds or bowls an enemy over.
constexpr double drag = 1.1;
constexpr double bounce = 0.45;
constexpr double follow_on = 0.85;
/// It keeps further off than each can move in a tick, so that neither is ever held up by it or carried along.
constexpr double player_berth = 5;
constexpr double boss_berth = 15;
/// In radians: it rolls round whoever pushes it, so that nobody can meet it dead on.
constexpr double roll = 0.03;
/// Walkers are kept just clear of a body, so this is still a touch.
constexpr double graze = 3;
/// Of a period: there, back and there again.
constexpr double loosed_periods = 1.1;
/// Of its own speed, given to its victim.
constexpr double fling = 2.2;
/// One that has been stunned for less than this is still flying from the same blow.
constexpr double same_blow = 0.45;
/// Gentler blows, such as each tick of a beam, are not heard one by one.
constexpr double least_heard_kick = 100;

Body* body_of(Room& room, const Carcass& carcass) {
    const auto found = std::ranges::find(room.bodies.list, carcass.body, &Body::id);
    return found != room.bodies.list.end() && found->kind == BodyKind::hung ? &*found : nullptr;
}

Vec2 at_most(Vec2 vector, double longest) {
    return length_squared(vector) > longest * longest ? normalized(vector) * longest : vector;
}

void stop_along(Carcass& carcass, Vec2 normal, double rebound) {
    carcass.swing -= normal * (std::min(0.0, dot(carcass.swing, normal)) * (1 + rebound));
}

void swing_freely(const RailRule& rule, Carcass& carcass) {
    carcass.swing -= (carcass.sway * core::squared(core::tau / rule.period) + carcass.swing * drag) * dt;
    carcass.swing = at_most(carcass.swing, rule.top_speed);
    carcass.sway += carcass.swing * dt;
    if (!within(carcass.sway, {}, rule.reach)) {
        carcass.sway = at_most(carcass.sway, rule.reach);
        stop_along(carcass, -normalized(carcass.sway), 0);
    }
    count_down(carcass.loosed);
}

void keep_inside(Carcass& carcass, const Rect& area) {
    if (const Vec2 back = area.clamp(carcass.position()) - carcass.position(); back != Vec2{}) {
        carcass.sway += back;
        stop_along(carcass, normalized(back), bounce);
    }
}

void rebound_from_cover(const Room& room, Carcass& carcass, double radius) {
    for (const Prop& prop : room.props) {
        const Outline own{Rect::around(carcass.position(), {radius, radius}), true};
        if (const std::optional<Overlap> overlap = stops_shots(prop) ? overlap_of(prop.outline(), own) : std::nullopt) {
            carcass.sway += overlap->normal * overlap->depth;
            stop_along(carcass, overlap->normal, bounce);
        }
    }
    keep_inside(carcass, room.bounds.inset(radius));
}

/// Returns the way that it was pushed, or zero.
Vec2 give_way(Carcass& carcass, Vec2 walker, double gap) {
    if (!within(carcass.position(), walker, gap)) {
        return {};
    }
    const Vec2 away = rotated(normalized(carcass.position() - walker), roll);
    carcass.sway = walker + away * gap - carcass.hook;
    return away;
}

bool is_bowling(const RailRule& rule, const Carcass& carcass, Vec2 victim) {
    return carcass.loosed > 0 &&
           dot(carcass.swing, normalized(victim - carcass.position())) >= rule.bowling_speed / 2 &&
           !within(carcass.swing, {}, rule.bowling_speed);
}

/// The players come last, so that nothing can press it into one.
void give_way_to_all(const Tick& tick, const RailRule& rule, Carcass& carcass, double radius) {
    if (const Enemy* boss = boss_body(tick.world)) {
        const Vec2 away = give_way(carcass, boss->position, radius + boss->radius + boss_berth);
        if (!is_bowling(rule, carcass, boss->position)) {
            stop_along(carcass, away, 0);
        }
    }
    for (const Player* player : tick.players) {
        stop_along(carcass, give_way(carcass, player->position, radius + tick.rules.player.radius + player_berth), 0);
    }
    keep_inside(carcass, tick.world.room().bounds.inset(1));
}

/// They are of one weight, so a blow passes down a row of them.
void knock_together(Room& room, Carcass& a, Carcass& b, double radius) {
    const Vec2 normal = normalized(b.position() - a.position());
    const Vec2 parting = normal * (radius - distance(a.position(), b.position()) / 2);
    const Vec2 passed = normal * std::max(0.0, dot(a.swing - b.swing, normal));
    a.sway -= parting;
    b.sway += parting;
    a.swing -= passed;
    b.swing += passed;
    const Body* striker = body_of(room, a.loosed > b.loosed ? a : b);
    if (Body* struck = body_of(room, a.loosed > b.loosed ? b : a); striker != nullptr && struck != nullptr) {
        struck->owner = striker->owner;
    }
    a.loosed = b.loosed = std::max(a.loosed, b.loosed);
}

void ride(Tick& tick, const RailRule& rule, Carcass& carcass, Body& body) {
    const Room& room = tick.world.room();
    const Marker& marker = room.markers[carcass.marker];
    const Rail rail = rail_of(marker).value_or(Rail{Rail::Shape::hook, marker.area});
    const double before = carcass.along;
    carcass.along = std::fmod(before + (marker.flow != Vec2{} ? length(marker.flow) : rule.speed) * dt, rail.length());
    carcass.hook = rail.at(carcass.along);
    const bool starts_again = rail.shape == Rail::Shape::line && carcass.along < before;
    if (starts_again) {
        carcass.sway = carcass.swing = {};
    }
    const double radius = std::clamp(rule.radius * rail.lowered_at(carcass.along), 1.0, room.bodies.widest / 2);
    swing_freely(rule, carcass);
    rebound_from_cover(room, carcass, radius);
    give_way_to_all(tick, rule, carcass, radius);
    body.half = {radius, radius};
    body.position = carcass.position();
    body.previous = starts_again ? body.position : body.previous;
}

void bowl_over(Tick& tick, const RailRule& rule, Carcass& carcass, int owner, int index) {
    Enemy& enemy = tick.world.enemies[index];
    const Vec2 away = normalized(enemy.position - carcass.position());
    const Vec2 direction = normalized(normalized(carcass.swing) + away, away);
    double damage = machine_damage(tick, rule.damage);
    if (enemy.boss) {
        damage *= rule.boss_share * tick.world.stat(WorldStat::boss_health);
        stop_along(carcass, -away, bounce);
        carcass.loosed = 0;
    } else {
        damage *= tick.world.stat(WorldStat::enemy_health);
        enemy.stunned = rule.stun;
        shove(enemy, direction * (length(carcass.swing) * fling));
        carcass.swing *= follow_on;
    }
    tick.emit({.kind = EventKind::rule_acted,
               .position = enemy.position,
               .direction = direction,
               .radius = enemy.radius,
               .player = owner,
               .deed = carcass_bowled});
    deal_damage(tick, Victim::enemy(index), {damage, {DamageKind::machinery, {}, owner}, direction});
}

void smash_breakables(Tick& tick, const RailRule& rule, const Carcass& carcass, int owner) {
    const Bodies& bodies = tick.world.room().bodies;
    for_each_body_in(bodies, {carcass.position(), rule.radius}, [&](int index) {
        if (const Body& body = bodies.list[index];
            body.kind != BodyKind::hung && is_bowling(rule, carcass, body.position)) {
            deal_damage(tick, Victim::body(index), {body.hp, {DamageKind::machinery, {}, owner}, carcass.swing, true});
        }
    });
}

} // namespace

void RailRule::enter(Tick& tick, State& state) const {
    Room& room = tick.world.room();
    std::erase_if(room.bodies.list, [](const Body& body) { return body.kind == BodyKind::hung; });
    const double pitch = room.type == RoomType::boss || tick.world.boss ? boss_spacing : spacing;
    for (int marker = 0; marker < std::ssize(room.markers); ++marker) {
        const std::optional<Rail> rail = rail_of(room.markers[marker]);
        if (!rail) {
            continue;
        }
        const double count = std::max(1.0, std::round(rail->length() / pitch));
        const double shift = std::clamp(room.markers[marker].beat, 0.0, 1.0);
        for (int hung = 0; hung < count && std::ssize(state.carcasses) < max_carcasses; ++hung) {
            const double along = std::fmod((hung + 0.5 + shift) / count, 1.0) * rail->length();
            room.bodies.add(
                {.kind = BodyKind::hung, .position = room.bounds.clamp(rail->at(along)), .half = {radius, radius}});
            state.carcasses.push_back({room.bodies.last_id, marker, along, rail->at(along)});
        }
    }
}

void RailRule::move(Tick& tick, State& state) const {
    Room& room = tick.world.room();
    for (auto first = state.carcasses.begin(); first != state.carcasses.end(); ++first) {
        for (auto second = first + 1; second != state.carcasses.end(); ++second) {
            if (within(first->position(), second->position(), 2 * radius)) {
                knock_together(room, *first, *second, radius);
            }
        }
    }
    for (Carcass& carcass : state.carcasses) {
        if (Body* body = body_of(room, carcass)) {
            ride(tick, *this, carcass, *body);
        }
    }
    room.bodies.sort();
}

void RailRule::fight(Tick& tick, State& state) const {
    state.boss_was_struck = false;
    for (Carcass& carcass : state.carcasses) {
        const Body* body = carcass.loosed > 0 ? body_of(tick.world.room(), carcass) : nullptr;
        if (body == nullptr) {
            continue;
        }
        for (const int index : tick.crowd.within(body->position, body->half.x + boss_berth + graze)) {
            const Enemy& enemy = tick.world.enemies[index];
            const bool is_open = enemy.stunned <= std::max(0.0, stun - same_blow) &&
                                 within(enemy.position, body->position, body->half.x + enemy.radius + graze);
            if ((enemy.boss || is_open) && is_bowling(*this, carcass, enemy.position)) {
                state.boss_was_struck = state.boss_was_struck || enemy.boss;
                bowl_over(tick, *this, carcass, body->owner, index);
            }
        }
        smash_breakables(tick, *this, carcass, body->owner);
    }
}

void RailRule::on_body_struck(Tick& tick, State& state, Body& body, const Blow& blow) const {
    const auto carcass = std::ranges::find(state.carcasses, body.id, &Carcass::body);
    if (carcass == state.carcasses.end()) {
        return;
    }
    const Vec2 direction = normalized(blow.direction, {});
    const double push = std::clamp(blow.amount * kick, 0.0, top_speed);
    // Whatever way it was coming, it leaves with the blow.
    stop_along(*carcass, direction, 0);
    carcass->swing = at_most(carcass->swing + direction * push, top_speed);
    carcass->loosed = period * loosed_periods;
    if (push >= least_heard_kick) {
        tick.emit_thinned({.kind = EventKind::rule_acted,
                           .position = body.position,
                           .direction = direction,
                           .radius = body.half.x,
                           .subject = body.id,
                           .player = blow.source.owner,
                           .deed = carcass_struck});
    }
}

void RailRule::check(Checker& checker) const {
    checker.between(speed, 0, 1000, "speed");
    checker.between(spacing, 16, 1e4, "spacing");
    checker.between(boss_spacing, 16, 1e4, "boss_spacing");
    checker.between(radius, 4, 60, "radius");
    checker.between(period, 1, 60, "period");
    checker.between(reach, 0, 1000, "reach");
    checker.between(kick, 0, 1e4, "kick");
    checker.between(top_speed, 0, fastest_trick, "top_speed");
    checker.between(bowling_speed, 1, fastest_trick, "bowling_speed");
    checker.between(damage, 0, 1e6, "damage");
    checker.between(boss_share, 0, 1000, "boss_share");
    checker.between(stun, 0, 60, "stun");
}

bool RailRule::fits(const World& world, const State& state) const {
    const auto is_on_a_rail = [&](const Carcass& carcass) {
        return carcass.marker >= 0 && carcass.marker < std::ssize(world.room().markers) && carcass.along >= 0 &&
               within(carcass.hook, {}, 1e6) && within(carcass.sway, {}, 1e6) && within(carcass.swing, {}, 1e6);
    };
    return std::ssize(state.carcasses) <= max_carcasses && std::ranges::all_of(state.carcasses, is_on_a_rail);
}

} // namespace meatslicer::sim
