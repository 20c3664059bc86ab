#pragma once

#include "meatslicer/sim/content.hpp"
#include "meatslicer/sim/entities.hpp"

// What can be seen of The Gut's enemies, for the view to draw and the bot to answer.
namespace meatslicer::sim {

/// It hangs on its target, and will bite when its stance runs out.
bool is_latched(const Content& content, const Enemy& enemy);
/// It is about to loose a glare, which its target can stop by aiming at it.
bool is_glaring(const Content& content, const Enemy& enemy);

} // namespace meatslicer::sim
