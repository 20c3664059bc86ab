#pragma once

#include "platform/drawing/bitmap.hpp"

#include <condition_variable>
#include <deque>
#include <mutex>
#include <optional>
#include <string>
#include <thread>
#include <vector>

namespace meatslicer::platform {

/// Decodes pages on other threads, in the order asked.
class Decoder {
public:
    struct Job {
        int page = 0;
        std::filesystem::path file;
        bool halve = false;
    };
    struct Result {
        Job job;
        Bitmap bitmap;
        /// Empty on success.
        std::string error;
    };

    Decoder();
    ~Decoder();

    void request(Job job);
    /// Moves a waiting page to the front.
    void hurry(int page);
    std::optional<Result> take_ready();
    /// Blocks, so a job must be outstanding.
    Result wait_for_next();

private:
    void work();

    std::mutex mutex_;
    std::condition_variable changed_;
    std::deque<Job> waiting_;
    std::deque<Result> finished_;
    bool stopping_ = false;
    std::vector<std::thread> workers_;
};

} // namespace meatslicer::platform
