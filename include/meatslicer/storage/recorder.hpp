#pragma once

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

    /// Call after every step, with its input and the world it left. True at each door and every few seconds: the
    /// moments to autosave.
    bool record(const sim::Input& input, const sim::World& world);
    /// Call when something other than a step, such as the console, has changed the world. It makes the run practice.
    void record_edit(const sim::World& world);

    RunFlags& flags();
    const RunFlags& flags() const;
    RunSummary summary(const sim::World& world) const;
    /// The run so far, ending in a snapshot of `world`. Quick enough for the main thread.
    Recording recording(const sim::World& world) const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace meatslicer::storage
