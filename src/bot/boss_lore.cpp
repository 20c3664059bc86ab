#include "bot/boss_lore.hpp"

#include "meatslicer/sim/bosses/forecasts.hpp"

namespace meatslicer::bot {
namespace {

constexpr double berth = 16;
/// Stepping out of a track or a landing takes most of its warning.
constexpr double early_start = 0.7;

bool has_noticed_tell(const Observation& seen, const sim::BossFight& fight) {
    return !fight.tell || seen.notices(fight.tell->full - fight.tell->left);
}

std::optional<Vec2> gap_in_ring(const Observation& seen, const sim::Enemy& body) {
    for (const sim::Spread& volley : sim::told_volleys(seen.world, seen.content)) {
        if (volley.ring_is_aimed && (volley.count + 0.5) * volley.gap < core::tau) {
            const Vec2 place = body.position + body.facing * distance(body.position, seen.player.position);
            return seen.room.bounds.inset(seen.body_radius()).clamp(place);
        }
    }
    return std::nullopt;
}

/// A closing noose is seen as one thing. Its strands all head for its middle, so on balance they head for its opening.
std::optional<Vec2> way_out_of_rope(const Observation& seen) {
    constexpr double well_clear = 70;
    sim::Circle loop;
    Vec2 way_out;
    for (const sim::HostileShot& shot : seen.world.hostile_shots) {
        if (shot.look == sim::ShotLook::rope) {
            loop = {shot.position + shot.velocity * shot.life, length(shot.velocity) * shot.life + well_clear};
            way_out += shot.velocity;
        }
    }
    if (way_out == Vec2{} || !within(seen.player.position, loop.centre, loop.radius)) {
        return std::nullopt;
    }
    return seen.room.bounds.inset(seen.body_radius()).clamp(loop.centre + normalized(way_out) * loop.radius);
}

} // namespace

bool is_in_the_air(const Observation& seen, const sim::Enemy& enemy) {
    return enemy.boss && enemy.stance == sim::Stance::gone && seen.world.boss && seen.world.boss->leap;
}

void spot_boss_footwork(const Observation& seen, std::vector<Threat>& threats) {
    const sim::Enemy* body = sim::boss_body(seen.world);
    if (body == nullptr || !seen.world.boss || !has_noticed_tell(seen, *seen.world.boss)) {
        return;
    }
    const sim::BossFight& fight = *seen.world.boss;
    for (const sim::TrackLeg& leg : sim::told_track(seen.world)) {
        threats.push_back({.position = leg.from,
                           .reach = body->radius + seen.body_radius(),
                           .berth = berth,
                           .from = (fight.tell ? fight.tell->left : 0) - early_start,
                           .bar = leg.to - leg.from});
    }
    if (const auto* rider = std::get_if<sim::GambrelMind>(&fight.mind); rider != nullptr && rider->along) {
        threats.push_back({.position = body->position,
                           .velocity = seen_velocity(*body),
                           .reach = body->radius + seen.body_radius(),
                           .berth = berth,
                           .harm = 1.0 * body->touch});
    }
    if (fight.leap) {
        threats.push_back({.position = fight.leap->to,
                           .reach = fight.leap->radius + seen.body_radius(),
                           .berth = berth,
                           .harm = 1.0 * body->touch,
                           .from = fight.time_to_land(*fight.leap) - early_start});
    }
}

std::optional<Vec2> way_through_boss_attack(const Observation& seen) {
    const sim::Enemy* body = sim::boss_body(seen.world);
    if (body == nullptr || !seen.world.boss || !has_noticed_tell(seen, *seen.world.boss)) {
        return std::nullopt;
    }
    if (const std::optional<sim::LineCall> line = sim::told_line(seen.world, seen.content)) {
        const Vec2 along = right_of(sim::outward(line->from));
        return seen.player.position + along * dot(line->opening - seen.player.position, along);
    }
    if (const std::optional<sim::NooseCall> noose = sim::told_noose(seen.world, seen.content)) {
        return seen.room.bounds.inset(seen.body_radius()).clamp(noose->centre + noose->way_out * noose->radius);
    }
    const std::optional<Vec2> gap = gap_in_ring(seen, *body);
    return gap ? gap : way_out_of_rope(seen);
}

} // namespace meatslicer::bot
