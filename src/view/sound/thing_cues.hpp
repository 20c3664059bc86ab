#pragma once

#include "view/sound/cues.hpp"

// How furniture, stationery and produce sound, in any mode.
namespace meatslicer::view {

/// For a `body_hit` or a `body_broke` that names its thing: its material by its size, and any voice of its own.
std::vector<Cue> thing_cues(const sim::Event& event, const sim::Content& content);

/// For a `body_bumped`: as loud as it was fast.
Cue bump_cue(const sim::Event& event, const sim::Content& content);

/// Large things sound lower than small ones. 1 for no thing.
double pitch_of(sim::ThingRef thing, const sim::Content& content);

} // namespace meatslicer::view
