#include "bot/cold_lore.hpp"

#include "meatslicer/sim/floor/cover.hpp"
#include "meatslicer/sim/floor/footing.hpp"

#include <algorithm>
#include <cmath>

namespace meatslicer::bot {
namespace {

constexpr int worth_a_blast = 2;
/// With an enemy this near, there is no time for anything clever.
constexpr double breathing_space = 70;
/// It tries for the first half of each of these, in case its weapon cannot do it.
constexpr double attempt_period = 2;

bool would_pay(const Observation& seen, Vec2 chiller, double radius) {
    int worth = 0;
    for (const sim::Enemy& enemy : seen.world.enemies) {
        if (!seen.notices(enemy.age) || enemy.stance == sim::Stance::gone || enemy.frozen.is_solid()) {
            continue;
        }
        if (within(enemy.position, seen.player.position, enemy.radius + breathing_space)) {
            return false;
        }
        if (within(enemy.position, chiller, radius)) {
            worth += enemy.boss || enemy.elite ? worth_a_blast : 1;
        }
    }
    return worth >= worth_a_blast;
}

bool can_strike(const Observation& seen, const sim::Body& body) {
    const double reach = sim::weapon_reach(seen.player, seen.content, sim::weapon_in_hand(seen.player, seen.content));
    const std::optional<sim::Obstruction> stop = sim::obstruction(seen.room, seen.player.position, body.position);
    return within(seen.player.position, body.position, reach) && stop && stop->body >= 0 &&
           &seen.room.bodies.list[stop->body] == &body;
}

} // namespace

Glide::Glide(const Observation& seen, Vec2 from, Vec2 dash)
    : seen_(seen), position_(from),
      velocity_(
          dash == Vec2{}
              ? seen.player.velocity
              : sim::footing_at(seen.room, from).after_dash(dash * sim::walking_speed(seen.player, seen.content))) {}

Vec2 Glide::advance(Vec2 wanted, double seconds) {
    Vec2 travel = sim::draught_at(seen_.world, position_) * seconds;
    for (long tick = std::lround(seconds / sim::dt); tick > 0; --tick) {
        velocity_ = sim::footing_at(seen_.room, position_ + travel).steered(velocity_, wanted);
        travel += velocity_ * sim::dt;
    }
    position_ = sim::slide(seen_.room, position_, travel, seen_.body_radius());
    return position_;
}

bool is_slippery(const Observation& seen) {
    return !seen.room.slicks.empty() || sim::draught_at(seen.world, seen.player.position) != Vec2{};
}

Vec2 lean_into(const sim::Room& room, const sim::Player& player, Vec2 way, double gap) {
    /// More than it can reach, so that it never eases off in the open.
    constexpr double cruise = 480;
    /// The speed that it allows itself for each pixel still to go.
    constexpr double approach = 4.5;
    constexpr double least_approach = 90;
    if (room.grip_at(player.position) >= 1) {
        return way;
    }
    const double speed = std::clamp(gap * approach, least_approach, cruise);
    return normalized(way * speed - player.velocity, way);
}

std::optional<Vec2> chiller_to_strike(const Observation& seen) {
    const sim::World& world = seen.world;
    const auto* state = std::get_if<sim::IceState>(&world.rule);
    const auto* rule = world.zone ? std::get_if<sim::IceRule>(&seen.content[world.zone].rule) : nullptr;
    const double time = static_cast<double>(world.play_ticks) * sim::dt;
    if (state == nullptr || rule == nullptr || std::fmod(time, attempt_period) > attempt_period / 2) {
        return std::nullopt;
    }
    for (const sim::Chiller& chiller : state->chillers) {
        const sim::Body* body = sim::body_of(seen.room, chiller);
        if (body != nullptr && chiller.recharge <= 0 && would_pay(seen, body->position, rule->blast_radius) &&
            can_strike(seen, *body)) {
            return body->position;
        }
    }
    return std::nullopt;
}

std::optional<Vec2> gap_in_enemy_ring(const Observation& seen) {
    for (const sim::Enemy& enemy : seen.world.enemies) {
        const bool is_breathing =
            enemy.stance == sim::Stance::striking ||
            (enemy.stance == sim::Stance::winding_up && seen.notices(enemy.stance_length - enemy.stance_time));
        if (is_breathing && enemy.type && seen.content[enemy.type].behaviour == sim::Behaviour::exhale) {
            const Vec2 place = enemy.position + enemy.facing * distance(enemy.position, seen.player.position);
            return seen.room.bounds.inset(seen.body_radius()).clamp(place);
        }
    }
    return std::nullopt;
}

} // namespace meatslicer::bot
