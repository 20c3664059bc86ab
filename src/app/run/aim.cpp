#include "app/run/aim.hpp"

#include "meatslicer/sim/guns.hpp"
#include "meatslicer/sim/queries.hpp"

#include <algorithm>
#include <cmath>

namespace meatslicer::app {
namespace {

using core::Vec2;

/// Radians to each side of an enemy's edge.
constexpr double assist_cone = 0.3;
constexpr double longest_lead_seconds = 0.5;

bool can_be_hit(const sim::Enemy& enemy) {
    return enemy.stance != sim::Stance::gone;
}

double gap_to(const sim::Enemy& enemy, const sim::Player& player) {
    return core::distance(player.position, enemy.position) - enemy.radius;
}

const sim::Enemy* nearest_enemy(const sim::World& world, const sim::Player& player) {
    const sim::Enemy* nearest = nullptr;
    for (const sim::Enemy& enemy : world.enemies) {
        if (can_be_hit(enemy) && (nearest == nullptr || gap_to(enemy, player) < gap_to(*nearest, player))) {
            nearest = &enemy;
        }
    }
    return nearest;
}

/// Where the enemy will be when a shot gets there.
Vec2 lead_point(const sim::Enemy& enemy, const sim::World& world, const sim::Content& content,
                const sim::Player& player) {
    const sim::WeaponRow& weapon = content[sim::weapon_in_hand(player, content)];
    if (weapon.delivery != sim::Delivery::shot || weapon.speed <= 0) {
        return enemy.position;
    }
    const double flight = std::clamp(gap_to(enemy, player) / weapon.speed, 0.0, longest_lead_seconds);
    return world.room().bounds.clamp(enemy.position + enemy.velocity * flight);
}

const ModeAim* own_aim(const sim::World& world, const sim::Content& content) {
    return own_aim_of(sim::mode_of(world, content).plan);
}

std::vector<AimMark> marks_for(const sim::World& world, const sim::Content& content, const sim::Player& player) {
    if (const ModeAim* own = own_aim(world, content)) {
        return own->marks(world, content);
    }
    std::vector<AimMark> marks;
    for (const sim::Enemy& enemy : world.enemies) {
        if (can_be_hit(enemy)) {
            marks.push_back({lead_point(enemy, world, content, player), enemy.radius});
        }
    }
    return marks;
}

} // namespace

std::optional<double> fixed_stick_reach(const sim::World& world, const sim::Content& content) {
    const ModeAim* own = own_aim(world, content);
    return own != nullptr ? own->arms_length(world, content) : std::nullopt;
}

bool is_aiming(const sim::World& world, const sim::Content& content) {
    const ModeAim* own = own_aim(world, content);
    return own == nullptr || own->is_aiming(world);
}

std::optional<Vec2> auto_aim_point(const sim::World& world, const sim::Content& content, const sim::Player& player) {
    if (const ModeAim* own = own_aim(world, content)) {
        const std::vector<AimMark> marks = own->marks(world, content);
        return marks.empty() ? std::nullopt : std::optional(marks.front().point);
    }
    const sim::Enemy* enemy = nearest_enemy(world, player);
    return enemy != nullptr ? std::optional(lead_point(*enemy, world, content, player)) : std::nullopt;
}

Vec2 assisted_aim_point(const sim::World& world, const sim::Content& content, const sim::Player& player,
                        Vec2 aim_point) {
    const Vec2 from = player.position;
    const double aim = core::angle_of(aim_point - from);
    double least_error = assist_cone;
    Vec2 target = aim_point;
    for (const auto& [point, radius] : marks_for(world, content, player)) {
        const double half_width = core::atan2(radius, core::distance(from, point));
        const double error = std::abs(core::wrap_angle(core::angle_of(point - from) - aim)) - half_width;
        if (error < least_error) {
            least_error = error;
            target = point;
        }
    }
    // The pull fades to nothing at the cone's edge, so the aim never jumps.
    return core::lerp(aim_point, target, 1 - core::squared(std::max(0.0, least_error) / assist_cone));
}

bool auto_fire_pulls(const sim::World& world, const sim::Content& content, const sim::Player& player) {
    if (const ModeAim* own = own_aim(world, content)) {
        return own->pulls_trigger(world, content);
    }
    const sim::Enemy* enemy = nearest_enemy(world, player);
    return enemy != nullptr && !sim::must_let_go(player, content) &&
           gap_to(*enemy, player) <= sim::weapon_reach(player, content, sim::weapon_in_hand(player, content));
}

sim::Input sentry_input(const sim::World& world, const sim::Content& content) {
    const sim::Player& player = world.players.front();
    sim::Input input;
    input.set_aim(auto_aim_point(world, content, player).value_or(player.aim_point));
    input.fire = !world.enemies.empty() && !sim::must_let_go(player, content);
    if (const ModeAim* own = own_aim(world, content)) {
        input.fire = own->pulls_trigger(world, content);
        input.set_move(own->sentry_move(world));
    }
    // A scene that opens on a draft leaves the choice to the player.
    input.auto_draft = world.phase != sim::Phase::draft;
    return input;
}

} // namespace meatslicer::app
