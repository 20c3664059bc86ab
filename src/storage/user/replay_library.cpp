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
    return is_ours(replay) && run.may_set_best() && (!run.timed || run.won_at > 0);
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
                const ReplayHead head = read_first_head(file);
                KeptReplay& replay = replays.emplace_back(KeptReplay{file, head.run});
                replay.order = is_ours(replay) ? head.order : -1;
            }
        } catch (const Error& error) {
            if (std::error_code ignored; fs::exists(file, ignored)) { // Else another copy has just removed it.
                user.notify(error.what());
            }
        }
    }
    std::sort(replays.begin(), replays.end(), [](const KeptReplay& first, const KeptReplay& second) {
        return std::tie(first.order, first.summary.date, first.file) >
               std::tie(second.order, second.summary.date, second.file);
    });
    std::map<std::tuple<std::string, std::string, int>, KeptReplay*> bests;
    for (KeptReplay& replay : replays) {
        if (may_be_best(replay)) {
            const RunSummary& run = replay.summary;
            KeptReplay*& best =
                bests[{run.mode, run.job ? run.job->site : "", run.timed ? run.winners() : run.players()}];
            best = best != nullptr && beats(best->summary, run) ? best : &replay;
        }
    }
    for (const auto& [kind, best] : bests) {
        best->best = true;
    }
    return replays;
}

void keep_replay(UserDir& user, const Recording& recording) {
    const FileLock lock(user.file("replays"));
    const fs::path file = user.replays() / file_name_for(recording.summary);
    const std::vector<KeptReplay> kept = list_replays(user);
    const auto same = std::ranges::find(kept, file, &KeptReplay::file);
    if (same == kept.end() || same->summary.ticks <= recording.summary.ticks) {
        write_replay(file, recording, std::max<std::int64_t>(0, kept.empty() ? 0 : kept.front().order) + 1);
    }
    std::size_t recent = 0;
    for (const KeptReplay& replay : list_replays(user)) {
        if (is_ours(replay) && ++recent > recent_replays_kept && !replay.best) {
            std::error_code tried_again_next_time;
            fs::remove(replay.file, tried_again_next_time);
        }
    }
}

} // namespace meatslicer::storage
