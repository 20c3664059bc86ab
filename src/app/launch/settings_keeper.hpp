#pragma once

#include "meatslicer/app/options.hpp"
#include "meatslicer/storage/settings.hpp"

#include <future>

namespace meatslicer::app {

/// The settings in force: the file's, with the flags laid over them. Only what then changes is written back, so a
/// flag lasts for one launch.
class SettingsKeeper {
public:
    SettingsKeeper(storage::UserDir& user, const Options& options);
    ~SettingsKeeper();

    storage::Settings& live() { return live_; }
    const storage::Settings& live() const { return live_; }
    /// Writes off the main thread, if there is anything to write.
    void save_changes();

private:
    storage::UserDir& user_;
    storage::Settings stored_;
    storage::Settings live_;
    storage::Settings live_when_saved_;
    std::future<void> writing_;
};

} // namespace meatslicer::app
