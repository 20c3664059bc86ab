#include "meatslicer/storage/write_queue.hpp"

#include <algorithm>
#include <optional>

namespace meatslicer::storage {
namespace {

using Clock = std::chrono::steady_clock;
constexpr std::chrono::seconds retry_interval{1};

std::optional<std::string> failure_of(const WriteQueue::Work& work) {
    try {
        work();
        return std::nullopt;
    } catch (const std::exception& error) {
        return error.what();
    }
}

} // namespace

WriteQueue::WriteQueue() : thread_([this] { serve(); }) {}

WriteQueue::~WriteQueue() {
    flush();
    {
        const std::lock_guard lock(mutex_);
        closing_ = true;
    }
    changed_.notify_all();
    thread_.join();
}

void WriteQueue::add(const std::string& lane, Work work) {
    const std::lock_guard lock(mutex_);
    jobs_.push_back({lane, std::move(work)});
    changed_.notify_all();
}

void WriteQueue::supersede(const std::string& lane, Work work) {
    const std::lock_guard lock(mutex_);
    jobs_.remove_if([&](const Job& job) { return job.lane == lane; });
    running_is_stale_ = running_is_stale_ || running_ == lane;
    jobs_.push_back({lane, std::move(work)});
    changed_.notify_all();
}

bool WriteQueue::flush() {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [this] { return running_.empty(); });
    const Clock::time_point asked = Clock::now();
    for (auto& [lane, failure] : failures_) {
        failure.retry_at = asked;
    }
    changed_.notify_all();
    const auto has_failed_since = [&](const Job& job) {
        return failures_.contains(job.lane) && failures_.at(job.lane).retry_at > asked;
    };
    changed_.wait(lock, [&] { return running_.empty() && std::ranges::all_of(jobs_, has_failed_since); });
    return jobs_.empty();
}

bool WriteQueue::is_idle() const {
    const std::lock_guard lock(mutex_);
    return jobs_.empty() && running_.empty();
}

std::string WriteQueue::failure() const {
    const std::lock_guard lock(mutex_);
    return failures_.empty() ? "" : failures_.begin()->second.cause;
}

std::list<WriteQueue::Job>::iterator WriteQueue::next_job() {
    const Clock::time_point now = Clock::now();
    return std::ranges::find_if(
        jobs_, [&](const Job& job) { return !failures_.contains(job.lane) || failures_.at(job.lane).retry_at <= now; });
}

void WriteQueue::serve() {
    std::unique_lock lock(mutex_);
    while (!closing_) {
        const auto next = next_job();
        if (next == jobs_.end()) {
            changed_.wait_for(lock, retry_interval);
            continue;
        }
        Job job = std::move(*next);
        jobs_.erase(next);
        running_ = job.lane;
        running_is_stale_ = false;
        lock.unlock();
        const std::optional<std::string> cause = failure_of(job.work);
        lock.lock();
        if (!cause) {
            failures_.erase(job.lane);
        } else {
            failures_[job.lane] = {*cause, Clock::now() + retry_interval};
            if (!running_is_stale_) {
                jobs_.push_front(std::move(job));
            }
        }
        running_.clear();
        changed_.notify_all();
    }
}

} // namespace meatslicer::storage
