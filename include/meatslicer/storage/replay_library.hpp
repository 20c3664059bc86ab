#pragma once

#include "meatslicer/storage/recording.hpp"
#include "meatslicer/storage/user_dir.hpp"

#include <filesystem>
#include <vector>

namespace meatslicer::storage {

struct KeptReplay {
    std::filesystem::path file;
    RunSummary summary;
    /// The highest score or fastest win of its mode, which is kept however old it gets.
    bool best = false;
};

inline constexpr std::size_t recent_replays_kept = 20;

/// Newest first. Reads only the head of each file.
std::vector<KeptReplay> list_replays(UserDir& user);

/// Adds a run's replay, or replaces it, then removes those that are neither recent nor a mode's best.
void keep_replay(UserDir& user, const Recording& recording);

} // namespace meatslicer::storage
