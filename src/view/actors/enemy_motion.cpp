#include "enemy_motion.hpp"

#include "actor_art.hpp"

#include <algorithm>

namespace meatslicer::view {
namespace {

using sim::EventKind;
using sim::Stance;

/// Wider than a chaser's sway, so that one coming straight down the room does not turn at every step.
constexpr double turn_slack = 0.34;
constexpr double radii_a_stride = 2.2;
/// Strides a second: a drifting enemy still breathes, and a thrown one does not blur.
constexpr sim::Span stride_rate{0.7, 4};
constexpr double health_lag_rate = 0.6;

EnemyMotion at_rest(const sim::Enemy& enemy) {
    EnemyMotion motion;
    motion.side = side_facing(1, enemy.facing, 0);
    motion.strides = scattered(static_cast<double>(enemy.id));
    motion.sigil_length = enemy.sigil;
    motion.lagging_health = enemy.hp / enemy.max_hp;
    motion.touch_cooldown = enemy.touch_cooldown;
    return motion;
}

void advance(EnemyMotion& motion, const sim::Enemy& enemy) {
    for (double* timer : {&motion.turning, &motion.flinch, &motion.strike, &motion.guard, &motion.pips}) {
        count_down(*timer);
    }
    const double side = side_facing(motion.side, enemy.facing, enemy.stance == Stance::moving ? turn_slack : 0);
    if (side != motion.side) {
        motion.side = side;
        motion.turning = EnemyMotion::turn_time;
    }
    if (enemy.stunned <= 0 && enemy.sigil <= 0) {
        const double speed = core::distance(enemy.previous, enemy.position) / sim::dt;
        motion.strides +=
            std::clamp(speed / (enemy.radius * radii_a_stride), stride_rate.low, stride_rate.high) * sim::dt;
    }
    if (enemy.touch_cooldown > motion.touch_cooldown) {
        motion.strike = EnemyMotion::strike_time;
    }
    motion.sigil_length = std::max(motion.sigil_length, enemy.sigil);
    motion.lagging_health = std::max(enemy.hp / enemy.max_hp, motion.lagging_health - health_lag_rate * sim::dt);
    motion.touch_cooldown = enemy.touch_cooldown;
}

} // namespace

void EnemyMotions::update(const sim::World& world, const sim::Events& events) {
    for (const sim::Enemy& enemy : world.enemies) {
        if (!enemy.type) {
            continue;
        }
        EnemyMotion& motion = motions_.try_emplace(enemy.id, at_rest(enemy)).first->second;
        motion.seen = world.tick;
        if (world.phase == sim::Phase::playing) {
            advance(motion, enemy);
        } else {
            count_down(motion.flinch);
        }
    }
    std::erase_if(motions_, [&](const auto& entry) { return entry.second.seen != world.tick; });
    for (const sim::Event& event : events) {
        react(event);
    }
}

EnemyMotion EnemyMotions::of(const sim::Enemy& enemy) const {
    const auto found = motions_.find(enemy.id);
    return found != motions_.end() ? found->second : at_rest(enemy);
}

void EnemyMotions::react(const sim::Event& event) {
    const auto found = motions_.find(event.subject);
    if (found == motions_.end()) {
        return;
    }
    EnemyMotion& motion = found->second;
    switch (event.kind) {
    case EventKind::hit:
        // One flinch ends before the next begins, or a stream of hits would leave nothing but a white shape.
        if (motion.flinch <= 0) {
            motion.flinch = EnemyMotion::flinch_time;
            motion.struck_along = event.direction;
        }
        break;
    case EventKind::damaged: motion.pips = EnemyMotion::pips_time; break;
    case EventKind::guarded: motion.guard = EnemyMotion::guard_time; break;
    case EventKind::enemy_attack: motion.strike = EnemyMotion::strike_time; break;
    default: break;
    }
}

} // namespace meatslicer::view
