#pragma once

#include "meatslicer/sim/content.hpp"
#include "meatslicer/sim/world.hpp"

// What the view and the bot need to know of the Cold Store's enemies.
namespace meatslicer::sim {

/// It is inside one of the room's crates, and cannot be told from the rest but by looking closely.
bool is_lurking(const Content& content, const Enemy& enemy);

/// Whether it is winding up to put a shell on its friends, and whether this is one of them.
bool is_glazing(const Enemy& glazier);
bool would_glaze(const EnemyRow& row, const Enemy& glazier, const Enemy& other);

} // namespace meatslicer::sim
