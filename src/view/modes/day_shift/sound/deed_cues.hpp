#pragma once

#include "view/sound/cues.hpp"

namespace meatslicer::view::day_shift {

/// The effects of a `rule_acted` event on a site, not yet placed.
std::vector<Cue> deed_cues(const sim::Event& event, const sim::Content& content);

/// The one that also starts the nuisance.
Cue nuisance_cue(sim::day_shift::NuisanceKind kind);

} // namespace meatslicer::view::day_shift
