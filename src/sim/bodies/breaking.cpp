#include "sim/bodies/bodies.hpp"
#include "sim/combat/damage.hpp"
#include "sim/floor/machinery.hpp"
#include "sim/pickups/drops.hpp"
#include "sim/zones/hooks.hpp"

namespace meatslicer::sim {
namespace {

/// Steady wear comes in smaller amounts, which are not shown one by one.
constexpr double least_shown_blow = 2;
/// A walker who makes less than this share of its speed is held up.
constexpr double held_up_share = 0.4;
constexpr double least_pushing_speed = 10;
constexpr double barging_speed = 90;
/// Or a shot would send a mug across the room in a tick.
constexpr double fastest_knock = 260;
constexpr double quietest_bump = 70;
constexpr double widest_puddle = 90;

/// One who `barges` also shoves aside whatever is loose.
template <class Walker>
void shoulder(Tick& tick, const Walker& walker, double radius, bool barges = false) {
    const double speed = length(walker.velocity);
    if (speed < least_pushing_speed || distance(walker.previous, walker.position) > speed * dt * held_up_share) {
        return;
    }
    Bodies& bodies = tick.world.room().bodies;
    // A stride ahead, since a walker stops short of a gap that is too narrow.
    for_each_body_in(bodies, {walker.position + walker.velocity * dt, radius}, [&](int index) {
        Body& body = bodies.list[index];
        if (can_be_shouldered(tick.world.room(), body)) {
            const double wear = body.is_breakable() ? tick.rules.bodies.shoulder_wear * dt : body.hp;
            deal_damage(tick, Victim::body(index), {wear, {DamageKind::machinery}, walker.velocity});
        } else if (barges && body.mass > 0) {
            const Vec2 away = normalized(body.position - walker.position);
            shove(body, away * (body.mass * std::max(0.0, barging_speed - dot(body.velocity, away))));
        }
    });
}

bool is_broken(const Body& body) {
    return body.hp <= 0 && body.fuse <= 0;
}

void leave_puddle(Tick& tick, const Body& body) {
    std::vector<Slick>& slicks = tick.world.room().slicks;
    const double litres = body.thing ? tick.content[body.thing].litres : 0;
    if (litres > 0 && std::ssize(slicks) < most_slicks) {
        const double radius = std::min(widest_puddle, tick.rules.bodies.puddle_radius * std::sqrt(litres));
        slicks.push_back({.area = Rect::around(body.position, {radius, radius}),
                          .grip = tick.rules.bodies.puddle_grip,
                          .spilt = body.thing});
    }
}

} // namespace

Event event_about(EventKind kind, const Body& body, Vec2 direction) {
    return {.kind = kind,
            .position = body.position,
            .direction = normalized(direction, {}),
            .amount = body.perch.height,
            .radius = body.half.x,
            .subject = body.id,
            .thing = body.thing,
            .player = body.owner,
            .material = body.material};
}

void crash(Tick& tick, int index, double speed, Vec2 direction, int owner) {
    const Body& body = tick.world.room().bodies.list[index];
    const bool is_brittle = speed > tick.rules.bodies.materials[body.material].brittle_speed;
    if (is_brittle) {
        const double harm = body.thing ? tick.content[body.thing].hp : body.hp;
        deal_damage(tick, Victim::body(index), {harm, {DamageKind::machinery, {}, owner}, direction});
    }
    if (body.thing && speed > quietest_bump && (!is_brittle || body.kind == BodyKind::hung)) {
        Event bump = event_about(EventKind::body_bumped, body, direction);
        bump.amount = speed;
        tick.emit_thinned(bump);
    }
}

double wound_body(Tick& tick, Body& body, const Blow& blow) {
    tell_rule_of_blow(tick, body, blow);
    if (blow.source.owner != nobody) {
        body.owner = blow.source.owner;
    }
    if (blow.knocks_back) {
        const double impulse = tick.rules.bodies.hit_impulse;
        shove(body,
              normalized(blow.direction, {}) * (body.thing ? std::min(impulse, body.mass * fastest_knock) : impulse));
    }
    if (body.hp <= 0 || blow.amount <= 0 || body.kind == BodyKind::hung) {
        return 0;
    }
    body.hp = std::max(0.0, body.hp - blow.amount);
    if (body.hp == 0 && body.explosive.delay > 0) {
        body.fuse = body.explosive.delay;
        tick.emit({.kind = EventKind::barrel_lit,
                   .position = body.position,
                   .amount = body.fuse,
                   .radius = body.explosive.radius,
                   .player = body.owner});
    } else if (body.hp == 0) {
        tick.emit_thinned(event_about(EventKind::body_broke, body, blow.direction));
    } else if (body.thing || (body.is_breakable() && blow.amount >= least_shown_blow)) {
        tick.emit_thinned(event_about(EventKind::body_hit, body, blow.direction));
    }
    return blow.amount;
}

void burn_fuses(Tick& tick) {
    for (Body& body : tick.world.room().bodies.list) {
        if (body.fuse > 0 && runs_out(body.fuse)) {
            const Explosive& explosive = body.explosive;
            explode(tick, {body.position, explosive.radius},
                    {.amount = machine_damage(tick, explosive.damage),
                     .source = {DamageKind::machinery, {}, body.owner},
                     .harm = Harm{explosive.harm, body.position, {HarmKind::barrel}}});
        }
    }
}

void chip_breakable(Tick& tick, int index, Vec2 direction) {
    if (const Body& body = tick.world.room().bodies.list[index]; body.is_breakable() || body.thing) {
        deal_damage(tick, Victim::body(index), {tick.rules.bodies.shot_wear, {DamageKind::machinery}, direction});
    }
}

void shoulder_breakables(Tick& tick) {
    if (tick.world.room().bodies.list.empty()) {
        return;
    }
    for (const Player* player : tick.players) {
        shoulder(tick, *player, tick.rules.player.radius);
    }
    // Or a barrel could pen a large one in a corner. The modes without extras were recorded with enemies that do not.
    const bool enemies_barge = mode_of(tick.world, tick.content).has_extras;
    for (const int index : tick.crowd.everyone()) {
        const Enemy& enemy = tick.world.enemies[index];
        shoulder(tick, enemy, enemy.radius, enemies_barge && !enemy.boss);
    }
}

void remove_broken_bodies(Tick& tick) {
    std::vector<Body>& list = tick.world.room().bodies.list;
    for (const Body& body : list) {
        if (is_broken(body)) {
            leave_puddle(tick, body);
        }
    }
    const auto spills = [](const Body& body) { return is_broken(body) && body.stash.count > 0; };
    // Each goes before its stash is thrown, which can then land where it stood.
    for (auto found = std::ranges::find_if(list, spills); found != list.end();
         found = std::ranges::find_if(list, spills)) {
        const Body body = *found;
        list.erase(found);
        for (int thrown = 0; thrown < body.stash.count; ++thrown) {
            toss(tick, {.kind = body.stash.kind, .amount = is_currency(body.stash.kind) ? 1.0 : 0.0}, body.position);
        }
    }
    std::erase_if(list, is_broken);
}

} // namespace meatslicer::sim
