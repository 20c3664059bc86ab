#pragma once

#include <condition_variable>
#include <functional>
#include <list>
#include <map>
#include <mutex>
#include <string>
#include <thread>

namespace meatslicer::storage {

/// Does the game's writing on a thread of its own. A job that throws is tried again every second until it succeeds, so
/// a job must be safe to repeat. The jobs of one lane are done in order, and a failure holds up only its own lane.
class WriteQueue {
public:
    using Work = std::function<void()>;

    WriteQueue();
    /// Tries everything once more.
    ~WriteQueue();
    WriteQueue(const WriteQueue&) = delete;
    WriteQueue& operator=(const WriteQueue&) = delete;

    void add(const std::string& lane, Work work);
    /// For a job that makes those still waiting in its lane needless.
    void supersede(const std::string& lane, Work work);

    /// Returns when every job has been done or has just failed again. True if none is left.
    bool flush();
    bool is_idle() const;
    /// Why a job is failing, or empty.
    std::string failure() const;

private:
    struct Job {
        std::string lane;
        Work work;
    };
    struct Failure {
        std::string cause;
        std::chrono::steady_clock::time_point retry_at;
    };

    std::list<Job>::iterator next_job();
    void serve();

    mutable std::mutex mutex_;
    std::condition_variable changed_;
    std::list<Job> jobs_;
    std::map<std::string, Failure> failures_;
    /// The running job's lane, and whether a later job has superseded it.
    std::string running_;
    bool running_is_stale_ = false;
    bool closing_ = false;
    std::thread thread_;
};

} // namespace meatslicer::storage
