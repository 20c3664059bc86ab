#include "storage/user/save_files.hpp"

#include "meatslicer/core/hash.hpp"
#include "meatslicer/storage/error.hpp"
#include "meatslicer/storage/files.hpp"
#include "meatslicer/storage/recorder.hpp"
#include "meatslicer/storage/replay_library.hpp"
#include "storage/file_lock.hpp"
#include "storage/limits.hpp"
#include "storage/replay/parts.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace meatslicer::storage {
namespace fs = std::filesystem;

namespace {

constexpr const char* save_extension = ".mssave";

/// "run" for one that can be continued, or the name of a RunEnd. Empty for a file that the game did not name.
std::string state_of(const fs::path& file) {
    const std::string stem = shown(file.stem());
    const std::size_t split = std::min(stem.find('_'), stem.size());
    const bool is_ours = stem.find_first_not_of("0123456789abcdef", split + 1) == std::string::npos;
    return is_ours && has_extension(file, save_extension) ? stem.substr(0, split) : "";
}

std::vector<fs::path> files_in(const UserDir& user) {
    return user.exists() ? list_folder(user.root()) : std::vector<fs::path>();
}

std::optional<RunEnd> end_of(const fs::path& file) {
    const std::string state = state_of(file);
    return shown(file.stem()).size() == state.size() + 1 + core::to_hex(0).size() ? core::enum_named<RunEnd>(state)
                                                                                  : std::nullopt;
}

fs::path ended_name(const UserDir& user, const RunSummary& run) {
    return user.root() /
           fmt::format("{}_{}{}", core::name_of(run.end), core::to_hex(core::hash_text(run.id)), save_extension);
}

/// Runs `read`, and deals with a save that it cannot open.
template <class Read>
auto guarded(UserDir& user, const fs::path& file, Read read) -> std::optional<decltype(read())> {
    try {
        try {
            return read();
        } catch (const NewerFormat&) {
            throw;
        } catch (const SystemError&) {
            throw;
        } catch (const Error& error) {
            const std::string aside = set_aside(file);
            remove_file(file);
            user.notify(fmt::format("A saved run cannot be continued, and is now {}. {}", aside, error.what()));
        }
    } catch (const Error& error) {
        if (std::error_code ignored; fs::exists(file, ignored)) { // Else another copy has just ended it.
            user.notify(fmt::format("A saved run is left as it is. {}", error.what()));
        }
    }
    return std::nullopt;
}

void refuse_newer_rules(int rules, const fs::path& file) {
    if (rules > sim::rules_version) {
        throw NewerFormat(shown(file) + ": from a newer version of the game");
    }
}

void store_then_delete(UserDir& user, const fs::path& save, const Recording& recording) {
    store_run(user, recording.summary);
    keep_replay(user, recording);
    if (!save.empty()) {
        remove_file(save);
    }
}

} // namespace

std::vector<fs::path> suspended_files(const UserDir& user) {
    std::vector<std::pair<fs::file_time_type, fs::path>> dated;
    for (const fs::path& file : files_in(user)) {
        if (state_of(file) == "run") {
            dated.emplace_back(change_stamp(file), file);
        }
    }
    std::ranges::sort(dated, std::greater());
    std::vector<fs::path> files(dated.size());
    std::ranges::transform(dated, files.begin(), [](const auto& entry) { return entry.second; });
    return files;
}

GrowingFile create_save(UserDir& user, const Recording& recording) {
    const FileLock naming(user.file("saves"));
    fs::path path = user.file("run") += save_extension;
    for (int number = 2; fs::exists(path); ++number) {
        path = user.file(fmt::format("run_{}{}", number, save_extension));
    }
    GrowingFile file(path);
    file.write(recording);
    return file;
}

std::optional<RunSummary> peek_save(UserDir& user, const fs::path& file) {
    return guarded(user, file, [&] {
        const ReplayHead head = read_latest_head(file);
        refuse_newer_rules(head.rules, file);
        return head.run;
    });
}

SavedRun resume(Recording recording) {
    while (true) {
        try {
            Recording whole = played_out(recording);
            auto world = std::make_shared<const sim::World>(SegmentReader(whole).world(whole.segments.size() - 1));
            // The head may be older than the last ticks, and its seed has been made fit to print.
            whole.summary = Recorder(whole, *world).summary(*world);
            return {std::move(whole), std::move(world)};
        } catch (const Error&) {
            // Goes back a step: first to the last snapshot, and then to the one before.
            Recording::Segment& last = recording.segments.back();
            if (recording.tail.empty() && last.length == 0) {
                recording.segments.pop_back();
            } else {
                recording.tail.clear();
                last = {last.tick, 0, last.layout, last.snapshot, {}};
            }
            if (recording.segments.empty()) {
                throw;
            }
            recording.cut_short = true;
        }
    }
}

std::optional<SavedRun> open_save(UserDir& user, const fs::path& file, const sim::Content& today, GrowingFile& opened) {
    return guarded(user, file, [&] {
        const std::string bytes = read_file(file, limits::replay_bytes);
        Recording stored = parse_replay(bytes, shown(file), today);
        refuse_newer_rules(stored.rules, file);
        SavedRun saved = resume(stored);
        stored.cut_short = std::exchange(saved.recording.cut_short, false);
        if (stored.cut_short) {
            const int seconds = saved.recording.summary.ticks / sim::ticks_per_second;
            user.notify(
                fmt::format("Part of a saved run is damaged. It goes on from the last sound moment, at {}:{:02}.",
                            seconds / 60, seconds % 60));
        }
        opened = GrowingFile(file, stored, bytes.size());
        return saved;
    });
}

void mark_ended(UserDir& user, const fs::path& file, const RunSummary& run) {
    rename_file(file, ended_name(user, run));
}

void finish_run(UserDir& user, GrowingFile& file, const Recording& recording) {
    if (file.is_as_left()) {
        file.rename(ended_name(user, recording.summary));
    }
    const FileLock ending(user.file("ended"));
    const bool has_file = file.is_as_left();
    try {
        if (has_file) {
            file.write(recording);
        }
    } catch (const SystemError&) { // NOLINT(bugprone-empty-catch)
        // The last ticks go here only for the next launch to find, should the record or the replay fail as well.
    }
    store_then_delete(user, has_file ? file.path() : fs::path(), recording);
}

bool has_ended_saves(const UserDir& user) {
    return std::ranges::any_of(files_in(user), [](const fs::path& file) { return end_of(file).has_value(); });
}

void finish_ended_saves(UserDir& user, const sim::Content& today) {
    const FileLock ending(user.file("ended"));
    for (const fs::path& file : files_in(user)) {
        const std::optional<RunEnd> end = end_of(file);
        GrowingFile unused;
        if (std::optional<SavedRun> saved = end ? open_save(user, file, today, unused) : std::nullopt) {
            saved->recording.summary.end = *end;
            store_then_delete(user, file, saved->recording);
        }
    }
}

} // namespace meatslicer::storage
