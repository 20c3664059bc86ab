#pragma once

#include "meatslicer/sim/world.hpp"
#include "meatslicer/storage/recording.hpp"

#include <optional>
#include <string>

namespace meatslicer::storage {

struct Mismatch {
    /// The first tick on which the two plays are known to differ.
    int tick = 0;
    /// The first field that differs in the snapshot at or after it, and that snapshot's tick.
    std::string field;
    int field_tick = 0;
    std::string recorded;
    std::string played;
};

struct Verdict {
    /// As played, up to the end or the mismatch.
    sim::World world;
    int ticks = 0;
    std::optional<Mismatch> mismatch;
};

/// Plays the inputs from the seed, taking nothing from the snapshots but the run's setup, and checks each tick, each
/// snapshot and the claims of the head. Throws Error for a damaged file.
Verdict verify(const Recording& recording);

} // namespace meatslicer::storage
