#pragma once

#include "enemy_motion.hpp"
#include "stage.hpp"

namespace meatslicer::view {

/// Keeps a steel shield from matching the tiles, and verdigris from matching the gems.
Color coat_of(sim::Behaviour behaviour);
/// For a style that is tinted with that coat. `light` runs from 0 to 1.
void draw_coated(Painter& painter, Sprite pose, Vec2 at, const platform::SpriteStyle& style, sim::Behaviour behaviour,
                 double light);

void draw_enemy_ground(const Stage& stage, const sim::Enemy& enemy, const EnemyMotion& motion);
void draw_enemy(const Stage& stage, const sim::Enemy& enemy, const EnemyMotion& motion);
void draw_enemy_health(const Stage& stage, const sim::Enemy& enemy, const EnemyMotion& motion);

} // namespace meatslicer::view
