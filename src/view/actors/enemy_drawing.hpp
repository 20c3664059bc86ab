#pragma once

#include "actor_frame.hpp"
#include "enemy_motion.hpp"

namespace meatslicer::view {

/// Keeps a steel shield from matching the tiles, and verdigris from matching the gems.
Color coat_of(sim::Behaviour behaviour);
/// For a style that is tinted with that coat. `light` runs from 0 to 1.
void draw_coated(Painter& painter, Sprite pose, Vec2 at, const platform::SpriteStyle& style, sim::Behaviour behaviour,
                 double light);

void draw_enemy_ground(const ActorFrame& frame, const sim::Enemy& enemy, const EnemyMotion& motion);
void draw_enemy(const ActorFrame& frame, const sim::Enemy& enemy, const EnemyMotion& motion);
void draw_enemy_health(const ActorFrame& frame, const sim::Enemy& enemy, const EnemyMotion& motion);

} // namespace meatslicer::view
