#pragma once

#include "meatslicer/platform/audio.hpp"
#include "meatslicer/sim/content.hpp"
#include "meatslicer/sim/events.hpp"
#include "meatslicer/sim/world.hpp"

#include <optional>
#include <string_view>

namespace meatslicer::view {

/// The tick that is being sounded.
struct SoundFrame {
    platform::Speaker& speaker;
    const sim::World& world;
    const sim::Content& content;
};

/// A piece of the soundtrack, and how long the one before it takes to give way.
struct MusicCue {
    std::string_view track;
    double fade_seconds = 0;
};

/// What one mode adds to the sound of a run, and what it remembers between ticks. By default, nothing.
class ModeSounds {
public:
    virtual ~ModeSounds() = default;

    /// True if it has dealt with the event, which then goes without its usual cue.
    virtual bool hear(const SoundFrame&, const sim::Event&) { return false; }
    /// After each tick's events, in every phase: the sounds that follow the world's state.
    virtual void follow(const SoundFrame&) {}
    /// False for a player whose moving makes no footsteps.
    virtual bool is_on_foot(const sim::World&, const sim::Player&) const { return true; }
    /// None leaves it to the phase, the boss and the floor.
    virtual std::optional<MusicCue> music(const sim::World&, const sim::Content&) const { return {}; }
};

} // namespace meatslicer::view
