#pragma once

#include "meatslicer/sim/input.hpp"
#include "meatslicer/storage/recording.hpp"

#include <memory>

namespace meatslicer::storage {

/// Follows a run tick by tick.
class Recorder {
public:
    /// Begins with a world that has not been stepped yet.
    Recorder(const std::shared_ptr<const sim::Content>& content, const sim::World& world, RunFlags flags);
    /// Goes on from the end of a save.
    Recorder(Recording so_far, const sim::World& world);
    Recorder(Recorder&&) noexcept;
    Recorder& operator=(Recorder&&) noexcept;
    ~Recorder();

    /// What a save now lacks.
    enum class Due { nothing, ticks, snapshot };
    /// Call after every step, with its inputs and the world it left. Ticks fall due five times a second, and a snapshot
    /// at each door and every few seconds.
    Due record(const sim::Inputs& inputs, const sim::World& world);
    /// The ticks since the last call or the last snapshot.
    Recording::Bytes take_ticks();
    /// Takes a snapshot now, unless the last one is of this very tick.
    void take_snapshot(const sim::World& world);
    /// Call when something other than a step, such as the console, has changed the world. It makes the run practice.
    void record_edit(const sim::World& world);

    /// Brings the next snapshot forward, so that no kill can save the assisted ticks without the mark.
    void mark_assisted();
    const RunFlags& flags() const;
    RunSummary summary(const sim::World& world) const;
    /// The run so far, ending in a snapshot of `world`. Quick enough for the main thread.
    Recording recording(const sim::World& world) const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

/// For a recording that branches off from another, as a quick-load does.
std::string new_run_id();

} // namespace meatslicer::storage
