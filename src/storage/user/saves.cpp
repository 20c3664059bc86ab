#include "meatslicer/storage/saves.hpp"

#include "meatslicer/core/hash.hpp"
#include "meatslicer/storage/error.hpp"
#include "storage/file_lock.hpp"
#include "storage/user/save_files.hpp"

#include <algorithm>

namespace meatslicer::storage {
namespace fs = std::filesystem;

/// Keeps other copies of the game out of a mode. Where the lock cannot even be made, play goes on without it:
/// a save that somebody else has written to is never written over in any case.
class ModeLock {
public:
    ModeLock(const UserDir& user, const std::string& mode) {
        try {
            lock_ = FileLock::if_free(user.file("mode_" + core::to_hex(core::hash_text(mode))));
            is_anothers = !lock_;
        } catch (const SystemError&) {
            is_anothers = false;
        }
    }

    bool is_anothers = false;

private:
    std::optional<FileLock> lock_;
};

/// One run's save. The jobs that write it share it, and so keep its mode locked.
struct RunFile {
    std::shared_ptr<ModeLock> lock;
    std::string lane;
    /// The main thread's: what was last given to `save`.
    std::optional<Recording> latest;
    /// The writer's, once a job is queued.
    GrowingFile file;
};

namespace {

constexpr const char* quick_file = "quick.mssave";

bool has_ended(const RunSummary& saved, const RunSummary& recorded) {
    const bool is_final = recorded.end == RunEnd::died || recorded.end == RunEnd::abandoned;
    return is_final && recorded.id == saved.id && recorded.ticks >= saved.ticks;
}

} // namespace

Claim::Claim(Saves& saves, std::string mode, std::shared_ptr<ModeLock> lock)
    : saves_(&saves), mode_(std::move(mode)), lock_(std::move(lock)), file_(saves.unwritten(mode_)) {
    if (!file_) {
        begin_file();
    }
}

void Claim::begin_file() {
    // Each run has a lane of its own, so that a new one never waits for the last one's replay.
    file_ = std::make_shared<RunFile>(RunFile{lock_, "save " + mode_ + std::to_string(saves_->ended_.size())});
    saves_->files_[mode_] = file_;
}

std::optional<SavedRun> Claim::load() {
    if (file_->latest) {
        return resume(*file_->latest);
    }
    for (const Saves::Found& found : saves_->find_saves()) {
        if (found.run.mode != mode_) {
            continue;
        }
        if (std::optional<SavedRun> saved = open_save(saves_->user_, found.file, *saves_->today_, file_->file)) {
            return saved;
        }
    }
    return std::nullopt;
}

void Claim::save(Recording recording) {
    file_->latest = recording;
    saves_->writes_.supersede(file_->lane, [&user = saves_->user_, run = file_, recording = std::move(recording)] {
        compress_recording(recording); // Even while writing fails, to free its copies of the world.
        if (run->file.is_as_left()) {
            run->file.write(recording);
        } else {
            run->file = create_save(user, recording);
        }
    });
}

void Claim::save_ticks(Recording::Bytes ticks) {
    saves_->writes_.add(file_->lane, [run = file_, ticks = std::move(ticks)] {
        if (run->file.is_as_left()) { // Else the next snapshot makes a new file.
            run->file.write_ticks(ticks);
        }
    });
}

void Claim::finish(Recording recording) {
    saves_->ended_.insert(recording.summary.id);
    saves_->writes_.supersede(file_->lane, [&user = saves_->user_, run = file_, recording = std::move(recording)] {
        finish_run(user, run->file, recording);
    });
    begin_file();
}

Saves::Saves(UserDir& user, WriteQueue& writes, std::shared_ptr<const sim::Content> today)
    : user_(user), writes_(writes), today_(std::move(today)) {}

std::shared_ptr<RunFile> Saves::unwritten(const std::string& mode) {
    std::shared_ptr<RunFile> file = files_[mode].lock();
    return file && file->latest ? file : nullptr;
}

std::vector<Saves::Found> Saves::find_saves() {
    std::vector<Found> saves;
    for (const fs::path& file : suspended_files(user_)) {
        if (const std::optional<RunSummary> run = peek_save(user_, file); run && !ended_.contains(run->id)) {
            saves.push_back({file, *run});
        }
    }
    return saves;
}

std::vector<RunSummary> Saves::list(const Records& records) {
    std::vector<RunSummary> runs;
    for (const auto& [mode, weak] : files_) {
        if (const std::shared_ptr<RunFile> file = weak.lock(); file && file->latest) {
            runs.push_back(file->latest->summary);
        }
    }
    bool has_work = has_ended_saves(user_);
    for (const Found& found : find_saves()) {
        const auto recorded =
            std::ranges::find_if(records.runs, [&](const RunSummary& run) { return has_ended(found.run, run); });
        if (recorded != records.runs.end()) {
            ended_.insert(found.run.id);
            writes_.add("stale saves",
                        [&user = user_, file = found.file, run = *recorded] { mark_ended(user, file, run); });
            has_work = true;
        } else if (std::ranges::count(runs, found.run.mode, &RunSummary::mode) == 0) {
            runs.push_back(found.run);
        }
    }
    if (has_work) {
        writes_.supersede("ended saves", [&user = user_, today = today_] { finish_ended_saves(user, *today); });
    }
    return runs;
}

std::optional<Claim> Saves::claim(const std::string& mode) {
    writes_.flush();
    std::shared_ptr<ModeLock> lock = locks_[mode].lock();
    if (!lock) {
        lock = std::make_shared<ModeLock>(user_, mode);
        locks_[mode] = lock;
    }
    return lock->is_anothers ? std::nullopt : std::optional(Claim(*this, mode, lock));
}

void Saves::quick_save(Recording recording) {
    writes_.supersede(quick_file, [&user = user_, recording = std::move(recording)] {
        // What is still there after a look that found no save is from a newer version.
        if (const fs::path file = user.file(quick_file); peek_save(user, file) || !fs::exists(file)) {
            write_replay(file, recording);
        }
    });
}

std::optional<SavedRun> Saves::quick_load() {
    writes_.flush();
    GrowingFile unused;
    return user_.exists() ? open_save(user_, user_.file(quick_file), *today_, unused) : std::nullopt;
}

} // namespace meatslicer::storage
