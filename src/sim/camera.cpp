#include "sim/camera.hpp"

namespace meatslicer::sim {
namespace {

/// Of the way, each tick.
constexpr double easing = 0.12;
/// However it lags, the camera shows this much beyond each of a party.
constexpr double least_margin = 40;

/// Round those who stand or, once none does, those who fell.
Rect box_round_party(const World& world) {
    const bool any_stand = std::ranges::any_of(world.players, &Player::is_standing);
    std::optional<Rect> party;
    for (const Player& player : world.players) {
        if (any_stand ? player.is_standing() : player.has_fallen()) {
            const Vec2 at = player.position;
            const Rect so_far = party.value_or(Rect::around(at, {}));
            party = {std::min(so_far.left, at.x), std::min(so_far.top, at.y), std::max(so_far.right, at.x),
                     std::max(so_far.bottom, at.y)};
        }
    }
    return party.value_or(Rect{});
}

Vec2 within_walls(const World& world, Vec2 corner) {
    return Rect::spanning({}, extent_of(world.room().bounds) - core::canvas_size).clamp(corner);
}

Vec2 camera_goal(const World& world) {
    return within_walls(world, box_round_party(world).centre() - core::canvas_size / 2);
}

} // namespace

void follow_players(World& world) {
    Camera& camera = world.camera;
    camera.previous = camera.position;
    camera.position = lerp(camera.position, camera_goal(world), easing);
    if (world.is_shared()) {
        const Rect seen = box_round_party(world).inset(-least_margin);
        const Rect corners{seen.right - core::canvas_size.x, seen.bottom - core::canvas_size.y, seen.left, seen.top};
        camera.position = within_walls(world, corners.clamp(camera.position));
    }
}

void centre_camera(World& world) {
    world.camera.previous = world.camera.position = camera_goal(world);
}

} // namespace meatslicer::sim
