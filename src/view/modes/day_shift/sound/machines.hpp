#pragma once

#include "view/sound/mode_sounds.hpp"

namespace meatslicer::view::day_shift {

/// The air conditioning, the chair's castors, the vacuum and the shredder.
void hold_machines(const SoundFrame& frame);

/// The present nuisance, if there is one.
void sound_nuisance(const SoundFrame& frame);

} // namespace meatslicer::view::day_shift
