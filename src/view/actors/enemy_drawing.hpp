#pragma once

#include "enemy_motion.hpp"
#include "stage.hpp"

namespace meatslicer::view {

void draw_enemy_ground(const Stage& stage, const sim::Enemy& enemy, const EnemyMotion& motion);
void draw_enemy(const Stage& stage, const sim::Enemy& enemy, const EnemyMotion& motion);
void draw_enemy_health(const Stage& stage, const sim::Enemy& enemy, const EnemyMotion& motion);

} // namespace meatslicer::view
