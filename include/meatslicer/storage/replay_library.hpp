#pragma once

#include "meatslicer/storage/recording.hpp"
#include "meatslicer/storage/user_dir.hpp"

#include <filesystem>
#include <vector>

namespace meatslicer::storage {

struct KeptReplay {
    std::filesystem::path file;
    RunSummary summary;
    std::int64_t order = 0;
    /// The highest score or fastest win of its mode, site and size of party, which is kept however old it gets.
    bool best = false;
};

inline constexpr std::size_t recent_replays_kept = 20;

/// The last played first, whatever the clock said, and the player's own files after ours. Reads only the head of each
/// file.
std::vector<KeptReplay> list_replays(UserDir& user);

/// Adds a run's replay, unless a longer one of it is there, then removes those that are neither recent nor
/// a best. Throws Error.
void keep_replay(UserDir& user, const Recording& recording);

} // namespace meatslicer::storage
