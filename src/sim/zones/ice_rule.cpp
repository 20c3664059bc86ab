#include "meatslicer/sim/floor/footing.hpp"
#include "sim/validity/checker.hpp"
#include "sim/zones/freezing.hpp"

namespace meatslicer::sim {
namespace {

/// The half sizes of a rink, and how far along its wall a chiller stands from the door, as shares of the room.
constexpr double rink_share = 0.28;
constexpr double chiller_offset = 0.27;
constexpr double wall_gap = 8;
/// Enough for anyone to pass between a chiller and what else is there.
constexpr double passage = 66;
/// Of the rate at which frost gathers.
constexpr double thaw_share = 0.4;

// A skid is heard when a player this fast slows at this rate.
constexpr double skid_speed = 130;
constexpr double skid_braking = 900;
constexpr double skid_hush = 0.45;

void add_chiller(Room& room, Vec2 at) {
    room.bodies.add({.kind = BodyKind::hung,
                     .material = Material::steel,
                     .position = at,
                     .previous = at,
                     .half = {chiller_radius, chiller_radius}});
}

bool is_open(const Room& room, Vec2 at) {
    const auto is_near = [&](const auto& thing) { return gap_to(thing.outline(), at) < chiller_radius + passage; };
    return std::ranges::none_of(room.props, is_near) && std::ranges::none_of(room.bodies.list, is_near);
}

/// They keep to the long walls, out of the way of a boss's charge.
void add_chillers_by_walls(Room& room) {
    const Vec2 size{room.bounds.width(), room.bounds.height()};
    const double inset = chiller_radius + wall_gap;
    const Vec2 offset = size.x >= size.y ? Vec2{size.x * chiller_offset, size.y / 2 - inset}
                                         : Vec2{size.x / 2 - inset, size.y * chiller_offset};
    const bool is_arena = room.is_bare() && room.bounds.shorter_side() > 4 * passage;
    for (const Vec2 corner : {Vec2{-1, -1}, Vec2{1, 1}, Vec2{1, -1}, Vec2{-1, 1}}) {
        const Vec2 at = room.bounds.centre() + Vec2{offset.x * corner.x, offset.y * corner.y};
        if ((is_arena || corner.x == corner.y) && is_open(room, at)) {
            add_chiller(room, at);
        }
    }
}

bool is_run_into(const Tick& tick, const Body& chiller) {
    constexpr double reach = 8;
    for (const int index : tick.crowd.within(chiller.position, chiller_radius + reach)) {
        const Enemy& enemy = tick.world.enemies[index];
        if (enemy.stance == Stance::rushing || (enemy.boss && tick.world.boss && tick.world.boss->dash_left > 0)) {
            return true;
        }
    }
    return false;
}

/// A boss only takes a coat of frost, which its kit may make more of.
void blast(Tick& tick, const IceRule& rule, const Body& chiller) {
    tick.emit({.kind = EventKind::rule_acted,
               .position = chiller.position,
               .radius = rule.blast_radius,
               .deed = chiller_blast});
    for (const int index : tick.crowd.within(chiller.position, rule.blast_radius)) {
        Enemy& enemy = tick.world.enemies[index];
        if (enemy.boss) {
            enemy.frost = 1;
            splinter(tick, index, chiller.owner);
        } else {
            freeze_solid(tick, enemy, rule.freezing.time);
        }
    }
}

void bite_the_chilled(Tick& tick, const IceRule& rule) {
    const double rate = dt / rule.frostbite_time;
    for (const int index : tick.crowd.everyone()) {
        Enemy& enemy = tick.world.enemies[index];
        if (enemy.slowed <= 0) {
            count_down(enemy.frost, rate * thaw_share);
        } else if (!enemy.boss && !enemy.frozen.is_solid() && tick.world.room().grip_at(enemy.position) < 1) {
            enemy.frost = std::min(1.0, enemy.frost + rate);
            if (enemy.frost == 1) {
                freeze_solid(tick, enemy, rule.freezing.time);
            }
        }
    }
}

void listen_for_skid(Tick& tick, const Player& player, Skater& skater) {
    const Vec2 before = std::exchange(skater.last_velocity, player.velocity);
    const Vec2 along = normalized(before);
    if (runs_out(skater.hush) && length(before) > skid_speed &&
        dot(before - player.velocity, along) > skid_braking * dt && tick.world.room().grip_at(player.position) < 1) {
        skater.hush = skid_hush;
        tick.emit(player,
                  {.kind = EventKind::rule_acted, .position = player.position, .direction = along, .deed = ice_skid});
    }
}

} // namespace

const Body* body_of(const Room& room, const Chiller& chiller) {
    const auto found = std::ranges::find(room.bodies.list, chiller.body, &Body::id);
    return found != room.bodies.list.end() ? &*found : nullptr;
}

void IceRule::fit_out(Room& room, Random&) const {
    if (room.cleared) {
        return;
    }
    for (const Marker& marker : room.markers) {
        if (marker.name == ice_marker) {
            room.slicks.push_back({marker.area, grip, pace});
        } else if (marker.name == chiller_marker) {
            add_chiller(room, room.bounds.inset(chiller_radius).clamp(marker.area.centre()));
        }
    }
    if (room.markers.empty()) {
        const Vec2 half = Vec2{room.bounds.width(), room.bounds.height()} * rink_share;
        room.slicks.push_back({Rect::around(room.bounds.centre(), half), rink_grip, pace});
        add_chillers_by_walls(room);
    }
}

void IceRule::enter(Tick& tick, State& state) const {
    for (const Body& body : tick.world.room().bodies.list) {
        if (body.kind == BodyKind::hung && std::ssize(state.chillers) < most_chillers) {
            state.chillers.push_back({body.id});
        }
    }
}

void IceRule::move(Tick& tick, State& state) const {
    for (Chiller& chiller : state.chillers) {
        const Body* body = body_of(tick.world.room(), chiller);
        if (body != nullptr && chiller.recharge > 0 && runs_out(chiller.recharge)) {
            tick.emit({.kind = EventKind::rule_acted,
                       .position = body->position,
                       .radius = blast_radius,
                       .deed = chiller_ready});
        }
    }
    for (const Player* player : tick.players) {
        listen_for_skid(tick, *player, state.skaters[player->index]);
    }
}

void IceRule::fight(Tick& tick, State& state) const {
    bite_the_chilled(tick, *this);
    for (Chiller& chiller : state.chillers) {
        const Body* body = body_of(tick.world.room(), chiller);
        const bool is_tripped = std::exchange(chiller.is_tripped, false);
        if (body != nullptr && chiller.recharge <= 0 && (is_tripped || is_run_into(tick, *body))) {
            chiller.recharge = recharge;
            blast(tick, *this, *body);
        }
    }
}

void IceRule::on_body_struck(Tick&, State& state, Body& body, const Blow&) const {
    const auto chiller = std::ranges::find(state.chillers, body.id, &Chiller::body);
    if (chiller != state.chillers.end()) {
        chiller->is_tripped = true;
    }
}

void IceRule::check(Checker& checker) const {
    checker.between(grip, 0, 1, "grip");
    checker.between(rink_grip, 0, 1, "rink_grip");
    checker.between(pace, 0, fastest_slick, "pace");
    checker.between(blast_radius, 0, 1000, "blast_radius");
    checker.between(recharge, 1, 1000, "recharge");
    checker.positive(frostbite_time, "frostbite_time");
    checker.between(freezing.time, 0, 60, "freezing.time");
    checker.between(freezing.skid_speed, 1, fastest_trick, "freezing.skid_speed");
    checker.positive(freezing.skid_time, "freezing.skid_time");
    checker.between(freezing.skid_time, 0, 10, "freezing.skid_time");
    checker.between(freezing.skid_aim, 0, 3, "freezing.skid_aim");
    checker.between(freezing.splinter_reach, 0, 1000, "freezing.splinter_reach");
    checker.between(freezing.share, 0, 1, "freezing.share");
    checker.between(freezing.elite_share, 0, 1, "freezing.elite_share");
    checker.between(freezing.boss_share, 0, 1, "freezing.boss_share");
}

bool IceRule::fits(const World&, const State& state) const {
    return std::ssize(state.chillers) <= most_chillers;
}

} // namespace meatslicer::sim
