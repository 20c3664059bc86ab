#pragma once

#include "meatslicer/sim/input.hpp"
#include "meatslicer/storage/recording.hpp"

#include <memory>
#include <string>

namespace meatslicer::storage {

/// Plays a recording with the real `sim::step`, and rejoins the recorded run at each snapshot.
class Playback {
public:
    /// Throws Error if even the first snapshot is unusable. Later damage only shortens the replay, with a notice.
    explicit Playback(Recording recording);
    Playback(Playback&&) noexcept;
    Playback& operator=(Playback&&) noexcept;
    ~Playback();

    const Recording& recording() const;
    const sim::Content& content() const { return *recording().content; }
    const sim::World& world() const;
    int tick() const;
    int length() const;
    bool finished() const { return tick() >= length(); }

    /// Plays one tick, unless finished. True if the world then had to jump to the recorded one.
    bool step(sim::Events& events);
    /// Goes to any tick, clamped to the replay, by way of the snapshot before it.
    void seek(int tick);

    /// What the viewer should show from now on: that the rules have changed or the file is cut short. Else empty.
    const std::string& notice() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace meatslicer::storage
