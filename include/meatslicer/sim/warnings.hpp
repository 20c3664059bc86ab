#pragma once

#include "meatslicer/sim/content.hpp"
#include "meatslicer/sim/world.hpp"

// What an enemy is seen to be up to. The view draws it and the bot answers it, whatever the behaviour.
namespace meatslicer::sim {

/// The part that a behaviour plays in a fight.
enum class Role : std::uint8_t { chaser, shooter, supporter, guard, bomb };

Role role_of(Behaviour behaviour);

/// Ground that an enemy threatens. Shots and hazards speak for themselves once they exist.
struct Warning {
    enum class Shape : std::uint8_t {
        /// Lanes, `radius` to each side: of a charging body, of one shot, and of a chain to its partner.
        track,
        sight,
        tether,
        /// Circles of `radius` about `from`: one that goes off, and one that something is whirled round.
        blast,
        swing,
        /// The same, for one that a leap comes down in.
        landing,
        /// `count` shots of `radius`, the first `along` and each next turned by `gap`.
        spread,
        /// All within `length`, and within `gap` to each side of `along`.
        cone
    };

    Shape shape = Shape::blast;
    Vec2 from;
    /// A unit vector.
    Vec2 along{1, 0};
    double length = 0;
    double radius = 0;
    int count = 1;
    double gap = 0;
    /// The time until it hurts, which is zero while it does, and what that started at.
    double left = 0;
    double full = 0;
    /// A sight follows its target until `left` is down to this.
    double locks_at = 1e9;

    double progress() const { return full > 0 ? std::clamp(1 - left / full, 0.0, 1.0) : 1; }
    Vec2 end() const { return from + along * length; }
};

using Warnings = core::FixedList<Warning, 4>;

/// None for a boss, whose `Tell` says the same.
Warnings warnings_of(const World& world, const Content& content, const Enemy& enemy);

/// Blows from further off than this are spoilt. Zero for an enemy that makes no smoke.
double smoke_radius(const Enemy& enemy, const EnemyRow& row);

} // namespace meatslicer::sim
