#pragma once

#include "actor_frame.hpp"
#include "enemy_motion.hpp"
#include "meatslicer/view/ui/fonts.hpp"

namespace meatslicer::view {

/// An enemy's picture and what it carries. The style's scale is negative across for one that faces left.
void draw_enemy_figure(Painter& painter, const ActorArt& art, const EnemyPose& pose, Vec2 at,
                       const platform::SpriteStyle& style, bool elite, std::optional<Vec2> shield_facing);

void draw_enemy_ground(const ActorFrame& frame, const sim::Enemy& enemy, const EnemyMotion& motion);
void draw_enemy(const ActorFrame& frame, const sim::Enemy& enemy, const EnemyMotion& motion, bool rimmed);
/// Adds the boxes of its names and of its bar to `labels`.
void draw_affix_names(const ActorFrame& frame, const Fonts& fonts, const sim::Enemy& enemy, std::vector<Rect>& labels);
void draw_enemy_health(const ActorFrame& frame, const sim::Enemy& enemy, const EnemyMotion& motion);

} // namespace meatslicer::view
