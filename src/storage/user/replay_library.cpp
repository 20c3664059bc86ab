#include "meatslicer/storage/replay_library.hpp"

#include "meatslicer/storage/error.hpp"
#include "meatslicer/storage/files.hpp"
#include "storage/file_lock.hpp"
#include "storage/replay/parts.hpp"

#include <algorithm>
#include <fmt/format.h>
#include <map>
#include <tuple>

namespace meatslicer::storage {
namespace fs = std::filesystem;

namespace {

/// Only digits and a hash, since a summary may have come from a stranger's file.
std::string file_name_for(const RunSummary& run) {
    std::string when = run.date.substr(0, std::string_view("2026-01-31T18:05:00").size());
    std::replace_if(
        when.begin(), when.end(), [](char letter) { return letter < '0' || letter > '9'; }, '-');
    return fmt::format("{}_{}{}", when, core::to_hex(core::hash_text(run.id)), replay_extension);
}

/// A replay that the player copied in or renamed is theirs: it is listed, but never counted or removed.
bool is_ours(const KeptReplay& replay) {
    return shown(replay.file.filename()) == file_name_for(replay.summary);
}

bool may_be_best(const KeptReplay& replay) {
    const RunSummary& run = replay.summary;
    return is_ours(replay) && !run.flags.practice && !run.flags.modded && (!run.timed || run.won_at > 0);
}

bool beats(const RunSummary& run, const RunSummary& other) {
    return run.timed ? run.won_at < other.won_at : run.score > other.score;
}

} // namespace

std::vector<KeptReplay> list_replays(UserDir& user) {
    std::vector<KeptReplay> replays;
    for (const fs::path& file : user.exists() ? list_folder(user.replays()) : std::vector<fs::path>()) {
        try {
            if (has_extension(file, replay_extension)) {
                replays.push_back({file, read_replay_head(file).run});
            }
        } catch (const Error& error) {
            user.notify(error.what());
        }
    }
    std::sort(replays.begin(), replays.end(), [](const KeptReplay& first, const KeptReplay& second) {
        return std::tie(first.summary.date, first.file) > std::tie(second.summary.date, second.file);
    });
    std::map<std::string, KeptReplay*> bests;
    for (KeptReplay& replay : replays) {
        if (may_be_best(replay)) {
            KeptReplay*& best = bests[replay.summary.mode];
            best = best != nullptr && beats(best->summary, replay.summary) ? best : &replay;
        }
    }
    for (const auto& [mode, best] : bests) {
        best->best = true;
    }
    return replays;
}

void keep_replay(UserDir& user, const Recording& recording) {
    if (!user.exists()) {
        return;
    }
    try {
        const FileLock lock(user.replays());
        const fs::path file = user.replays() / file_name_for(recording.summary);
        write_replay(file, recording);
        // The new one counts first, even if it is a long-suspended run that began before all the others.
        std::size_t recent = 1;
        for (const KeptReplay& replay : list_replays(user)) {
            if (is_ours(replay) && replay.file != file && ++recent > recent_replays_kept && !replay.best) {
                std::error_code ignored;
                fs::remove(replay.file, ignored);
            }
        }
    } catch (const Error& error) {
        user.notify(fmt::format("The replay is not kept. {}", error.what()));
    }
}

} // namespace meatslicer::storage
