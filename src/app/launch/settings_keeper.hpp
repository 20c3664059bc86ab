#pragma once

#include "meatslicer/app/options.hpp"
#include "meatslicer/storage/settings.hpp"
#include "meatslicer/storage/write_queue.hpp"

namespace meatslicer::app {

/// The settings in force: the file's, with the flags laid over them. Only what then changes is written back, so a
/// flag lasts for one launch.
class SettingsKeeper {
public:
    SettingsKeeper(storage::UserDir& user, storage::WriteQueue& writes, const Options& options);
    ~SettingsKeeper();

    storage::Settings& live() { return live_; }
    const storage::Settings& live() const { return live_; }
    /// Queues a write, if there is anything to write.
    void save_changes();

private:
    storage::UserDir& user_;
    storage::WriteQueue& writes_;
    storage::Settings live_;
    storage::Settings live_when_saved_;
};

} // namespace meatslicer::app
