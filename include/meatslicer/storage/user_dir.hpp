#pragma once

#include <filesystem>
#include <mutex>
#include <string>
#include <vector>

namespace meatslicer::storage {

/// The folder of one player's files, and the notices for the window about what went wrong in it. Safe to share between
/// threads.
class UserDir {
public:
    /// An empty `root` means that the system has no such folder: every write then fails.
    explicit UserDir(std::filesystem::path root);

    bool exists() const { return !root_.empty(); }
    const std::filesystem::path& root() const { return root_; }
    /// Throws Error if there is no folder.
    std::filesystem::path file(const std::string& name) const;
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
