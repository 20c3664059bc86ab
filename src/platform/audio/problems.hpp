#pragma once

#include <filesystem>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace meatslicer::platform {

/// Keeps the first thing that went wrong with sound, from any thread, until the player has been told.
class Problems {
public:
    void report(std::string sentence) {
        const std::scoped_lock lock(mutex_);
        if (!std::exchange(reported_, true)) {
            untold_ = std::move(sentence);
        }
    }

    /// `cause` finishes a sentence about the file: "is missing".
    void report_file(const std::filesystem::path& file, std::string_view cause) {
        const std::u8string name = (file.parent_path().filename() / file.filename()).generic_u8string();
        report("Sound file " + std::string(name.begin(), name.end()) + " " + std::string(cause) +
               ". Playing on without it.");
    }

    std::optional<std::string> take() {
        const std::scoped_lock lock(mutex_);
        return std::exchange(untold_, std::nullopt);
    }

private:
    std::mutex mutex_;
    std::optional<std::string> untold_;
    bool reported_ = false;
};

} // namespace meatslicer::platform
