#pragma once

#include "meatslicer/platform/audio.hpp"
#include "meatslicer/sim/content.hpp"
#include "meatslicer/sim/events.hpp"

#include <string>
#include <vector>

namespace meatslicer::view {

/// An effect and how to play it. How loud each effect is, is set where it is baked.
struct Cue {
    std::string effect;
    platform::Playback playback;
};

/// The effect `<family>_<member>`.
Cue named(std::string_view family, std::string_view member, const platform::Playback& playback);

/// The effects of one event, already panned. Empty for the few events that another sound speaks for.
std::vector<Cue> cues_for(const sim::Event& event, const sim::Content& content, core::Vec2 camera = {});

/// The ratio of speed that raises a sound by so much.
double pitch_up(double semitones);

/// From a place on the canvas. Nothing is hard left or right, which is tiring in headphones.
double pan_at(core::Vec2 position, core::Vec2 camera);

} // namespace meatslicer::view
