#pragma once

#include "actor_frame.hpp"

// What an elite wears for each of its affixes.
namespace meatslicer::view {

Color colour_of(sim::AffixKind kind);

/// Where an enemy's figure is drawn this frame.
struct Wearing {
    const ActorFrame& frame;
    const sim::Enemy& enemy;
    const EnemyPose& pose;
    Vec2 at;
    platform::SpriteStyle style;
};

void draw_affixes_on_ground(const ActorFrame& frame, const sim::Enemy& enemy);
void draw_affixes_behind(const Wearing& figure);
/// With the hard hat of one whom another shelters.
void draw_affixes_in_front(const Wearing& figure);

} // namespace meatslicer::view
