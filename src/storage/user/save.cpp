#include "meatslicer/storage/save.hpp"

#include "meatslicer/storage/error.hpp"
#include "meatslicer/storage/files.hpp"
#include "meatslicer/storage/replay_library.hpp"
#include "storage/replay/parts.hpp"
#include "storage/user/document.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace meatslicer::storage {
namespace fs = std::filesystem;

namespace {

fs::path file_of(const UserDir& user, SaveSlot slot) {
    return user.root() / (slot == SaveSlot::run ? "run.mssave" : "quick.mssave");
}

/// Empty if there is no save. Throws NewerFormat for one that we would spoil by going on with it, or else Error.
std::optional<RunSummary> read_save_head(const UserDir& user, SaveSlot slot) {
    const fs::path file = file_of(user, slot);
    if (std::error_code ignored; !user.exists() || !fs::exists(file, ignored)) {
        return std::nullopt;
    }
    const ReplayHead head = read_replay_head(file);
    if (head.rules > sim::rules_version) {
        throw NewerFormat(shown(file) + ": from a newer version of the game");
    }
    return head.run;
}

/// Runs `read`, and deals with a save that it cannot open.
void guard(UserDir& user, SaveSlot slot, const std::function<void()>& read) {
    try {
        try {
            read();
        } catch (const NewerFormat&) {
            throw;
        } catch (const Error& error) {
            const std::string aside = set_aside(file_of(user, slot));
            std::error_code ignored;
            fs::remove(file_of(user, slot), ignored);
            user.notify(fmt::format("The saved run cannot be continued, and is now {}. {}", aside, error.what()));
        }
    } catch (const Error& error) {
        user.notify(fmt::format("The saved run is left as it is, so new runs are not saved. {}", error.what()));
    }
}

/// Drops what follows the last snapshot that passes its checks.
SavedRun resume(UserDir& user, Recording recording) {
    while (true) {
        try {
            const std::size_t last = recording.segments.size() - 1;
            auto world = std::make_shared<const sim::World>(SegmentReader(recording).world(last));
            recording.segments[last].length = 0;
            std::erase_if(recording.marks, [&](const Mark& mark) { return mark.tick > recording.length(); });
            if (recording.cut_short) {
                user.notify("The end of the saved run is damaged, so it goes on from a little earlier.");
            }
            return {std::move(recording), std::move(world)};
        } catch (const Error&) {
            recording.segments.pop_back();
            recording.cut_short = true;
            if (recording.segments.empty()) {
                throw;
            }
        }
    }
}

void write_save(UserDir& user, const Recording& recording, SaveSlot slot) {
    compress_recording(recording); // Even with no folder to write to.
    bool free_to_write = false;
    guard(user, slot, [&] {
        read_save_head(user, slot);
        free_to_write = true;
    });
    if (std::error_code ignored; user.exists() && (free_to_write || !fs::exists(file_of(user, slot), ignored))) {
        write_replay(file_of(user, slot), recording);
    }
}

/// Another copy of the game may have saved a run of its own since, and that one stays.
void delete_save(UserDir& user, const std::string& run_id, SaveSlot slot) {
    if (const std::optional<RunSummary> saved = peek_save(user, slot); saved && saved->id == run_id) {
        std::error_code ignored;
        fs::remove(file_of(user, slot), ignored);
    }
}

} // namespace

std::optional<RunSummary> peek_save(UserDir& user, SaveSlot slot) {
    std::optional<RunSummary> summary;
    guard(user, slot, [&] { summary = read_save_head(user, slot); });
    return summary;
}

std::optional<SavedRun> load_save(UserDir& user, const sim::Content& today, SaveSlot slot) {
    std::optional<SavedRun> saved;
    guard(user, slot, [&] {
        if (read_save_head(user, slot)) {
            saved = resume(user, read_replay(file_of(user, slot), today));
        }
    });
    return saved;
}

Autosaver::Autosaver(UserDir& user) : user_(user), thread_([this] { serve(); }) {}

Autosaver::~Autosaver() {
    {
        const std::lock_guard lock(mutex_);
        closing_ = true;
    }
    changed_.notify_all();
    thread_.join();
}

void Autosaver::save(Recording recording, SaveSlot slot) {
    queue({slot, [this, slot, recording = std::move(recording)] { write_save(user_, recording, slot); }});
}

void Autosaver::finish(Recording recording) {
    queue({std::nullopt, [this, recording = std::move(recording)] {
               keep_replay(user_, recording);
               delete_save(user_, recording.summary.id, SaveSlot::run);
           }});
}

void Autosaver::export_replay(Recording recording, fs::path file) {
    queue(
        {std::nullopt, [file = std::move(file), recording = std::move(recording)] { write_replay(file, recording); }});
}

void Autosaver::compress(Recording recording) {
    queue({std::nullopt, [recording = std::move(recording)] { compress_recording(recording); }});
}

void Autosaver::wait() {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [this] { return jobs_.empty() && !busy_; });
}

void Autosaver::queue(Job job) {
    {
        const std::lock_guard lock(mutex_);
        std::erase_if(jobs_, [&](const Job& waiting) { return job.replaces && waiting.replaces == job.replaces; });
        jobs_.push_back(std::move(job));
    }
    changed_.notify_all();
}

void Autosaver::serve() {
    std::unique_lock lock(mutex_);
    while (true) {
        changed_.wait(lock, [this] { return closing_ || !jobs_.empty(); });
        if (jobs_.empty()) {
            return;
        }
        Job job = std::move(jobs_.front());
        jobs_.pop_front();
        busy_ = true;
        lock.unlock();
        try {
            job.work();
        } catch (const std::exception& error) {
            user_.notify(error.what());
        }
        job = {};
        lock.lock();
        busy_ = false;
        changed_.notify_all();
    }
}

} // namespace meatslicer::storage
