#include "meatslicer/storage/user_dir.hpp"

#include "meatslicer/core/text.hpp"
#include "meatslicer/storage/error.hpp"
#include "meatslicer/storage/files.hpp"

#include <algorithm>
#include <chrono>

namespace meatslicer::storage {
namespace fs = std::filesystem;

namespace {

/// A write that was killed leaves its temporary file. A young one may belong to a copy that is still running.
void sweep_temporary_files(const fs::path& folder) {
    const auto long_ago = fs::file_time_type::clock::now() - std::chrono::hours(1);
    for (const fs::path& file : list_folder(folder)) {
        std::error_code ignored;
        if (file.extension() == temporary_extension && fs::last_write_time(file, ignored) < long_ago) {
            fs::remove(file, ignored);
        }
    }
}

} // namespace

UserDir::UserDir(fs::path root) : root_(std::move(root)) {
    if (exists()) {
        std::error_code told_by_the_first_write;
        fs::create_directories(root_, told_by_the_first_write);
        sweep_temporary_files(root_);
        sweep_temporary_files(replays());
    } else {
        notify("The system has no folder for your files, so nothing can be saved. Name one with --user-dir.");
    }
}

fs::path UserDir::file(const std::string& name) const {
    if (!exists()) {
        throw SystemError("the system has no folder for your files; name one with --user-dir");
    }
    return root_ / name;
}

void UserDir::notify(const std::string& message) {
    const std::string line = core::printable(message);
    const std::lock_guard lock(mutex_);
    if (std::find(notices_.begin(), notices_.end(), line) == notices_.end()) {
        notices_.push_back(line);
    }
}

std::vector<std::string> UserDir::take_notices() {
    const std::lock_guard lock(mutex_);
    std::vector<std::string> fresh(notices_.begin() + static_cast<std::ptrdiff_t>(taken_), notices_.end());
    taken_ = notices_.size();
    return fresh;
}

} // namespace meatslicer::storage
