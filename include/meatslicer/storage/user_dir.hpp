#pragma once

#include <filesystem>
#include <mutex>
#include <string>
#include <vector>

namespace meatslicer::storage {

/// The folder of one player's files. Functions that take it never throw: play goes on, and what went wrong becomes a
/// notice for the window. Safe to share between threads.
class UserDir {
public:
    /// An empty `root` means that the system has no such folder: nothing is kept, and a notice says so.
    explicit UserDir(std::filesystem::path root);

    bool exists() const { return !root_.empty(); }
    const std::filesystem::path& root() const { return root_; }
    std::filesystem::path mods() const { return root_ / "mods"; }
    std::filesystem::path replays() const { return root_ / "replays"; }

    /// Queues a message, unless the same one was queued before.
    void notify(const std::string& message);
    /// The messages queued since the last call.
    std::vector<std::string> take_notices();

private:
    std::filesystem::path root_;
    std::mutex mutex_;
    std::vector<std::string> notices_;
    std::size_t taken_ = 0;
};

} // namespace meatslicer::storage
