#include "sim/camera.hpp"

namespace meatslicer::sim {
namespace {

/// Of the way, each tick.
constexpr double easing = 0.12;

Vec2 camera_goal(const World& world) {
    const bool any_stand = std::ranges::any_of(world.players, &Player::is_standing);
    std::optional<Rect> party;
    for (const Player& player : world.players) {
        if (player.is_standing() || !any_stand) {
            const Vec2 at = player.position;
            const Rect so_far = party.value_or(Rect::around(at, {}));
            party = {std::min(so_far.left, at.x), std::min(so_far.top, at.y), std::max(so_far.right, at.x),
                     std::max(so_far.bottom, at.y)};
        }
    }
    const Rect range = Rect::spanning({}, extent_of(world.room().bounds) - core::canvas_size);
    return range.clamp(party.value_or(Rect{}).centre() - core::canvas_size / 2);
}

} // namespace

void follow_players(World& world) {
    Camera& camera = world.camera;
    camera.previous = camera.position;
    camera.position = lerp(camera.position, camera_goal(world), easing);
}

void centre_camera(World& world) {
    world.camera.previous = world.camera.position = camera_goal(world);
}

} // namespace meatslicer::sim
