#pragma once

#include "meatslicer/storage/recording.hpp"
#include "meatslicer/storage/user_dir.hpp"

#include <condition_variable>
#include <deque>
#include <filesystem>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <thread>

namespace meatslicer::storage {

enum class SaveSlot { run, quick };

/// Step `*world` with `*recording.content`, and hand both to a Recorder to go on.
struct SavedRun {
    Recording recording;
    std::shared_ptr<const sim::World> world;
};

/// Reads only the head of the file: enough for the title to offer CONTINUE.
std::optional<RunSummary> peek_save(UserDir& user, SaveSlot slot = SaveSlot::run);

/// A damaged save goes on from its last sound snapshot; one with none is set aside. `today` is as for `read_replay`.
std::optional<SavedRun> load_save(UserDir& user, const sim::Content& today, SaveSlot slot = SaveSlot::run);

/// Writes saves and replays on a thread of its own, in the order asked. Destroying it finishes the queue.
class Autosaver {
public:
    explicit Autosaver(UserDir& user);
    Autosaver(const Autosaver&) = delete;
    Autosaver& operator=(const Autosaver&) = delete;
    ~Autosaver();

    /// Takes the place of a save to the same slot that has not begun yet.
    void save(Recording recording, SaveSlot slot = SaveSlot::run);
    /// For a run that is over: keeps its replay in the library, then deletes its save. A quick save stays.
    void finish(Recording recording);
    /// Writes a replay to a file that the player named.
    void export_replay(Recording recording, std::filesystem::path file);
    /// For a run that is not saved: compresses what it has recorded, which frees its copies of the world.
    void compress(Recording recording);
    /// Returns when the queue is empty. Call it before reading what was just written.
    void wait();

private:
    struct Job {
        std::optional<SaveSlot> replaces;
        std::function<void()> work;
    };

    void queue(Job job);
    void serve();

    UserDir& user_;
    std::mutex mutex_;
    std::condition_variable changed_;
    std::deque<Job> jobs_;
    bool busy_ = false;
    bool closing_ = false;
    std::thread thread_;
};

} // namespace meatslicer::storage
