#include "platform/drawing/decoder.hpp"

#include <SDL_thread.h>

#include <algorithm>
#include <exception>
#include <utility>

namespace meatslicer::platform {
namespace {

/// Each worker holds a page twice over while it decodes, so more would cost too much memory.
constexpr unsigned most_workers = 3;

Decoder::Result decode(const Decoder::Job& job) {
    try {
        Bitmap bitmap = load_bitmap(job.file);
        return {job, job.halve ? halved(bitmap) : std::move(bitmap)};
    } catch (const std::exception& error) {
        return {job, {}, error.what()};
    }
}

template <class T>
T take_front(std::deque<T>& queue) {
    T front = std::move(queue.front());
    queue.pop_front();
    return front;
}

} // namespace

Decoder::Decoder() {
    start_image_decoders();
    while (workers_.size() < std::clamp(std::thread::hardware_concurrency(), 1U, most_workers)) {
        workers_.emplace_back([this] {
            work();
            SDL_TLSCleanup(); // SDL frees a thread's error message only if it started the thread.
        });
    }
}

Decoder::~Decoder() {
    {
        const std::lock_guard lock(mutex_);
        stopping_ = true;
    }
    changed_.notify_all();
    for (std::thread& worker : workers_) {
        worker.join();
    }
}

void Decoder::request(Job job) {
    const std::lock_guard lock(mutex_);
    waiting_.push_back(std::move(job));
    changed_.notify_all();
}

void Decoder::hurry(int page) {
    const std::lock_guard lock(mutex_);
    std::stable_partition(waiting_.begin(), waiting_.end(), [page](const Job& job) { return job.page == page; });
}

std::optional<Decoder::Result> Decoder::take_ready() {
    const std::lock_guard lock(mutex_);
    return finished_.empty() ? std::nullopt : std::optional(take_front(finished_));
}

Decoder::Result Decoder::wait_for_next() {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [this] { return !finished_.empty(); });
    return take_front(finished_);
}

void Decoder::work() {
    std::unique_lock lock(mutex_);
    while (true) {
        changed_.wait(lock, [this] { return stopping_ || !waiting_.empty(); });
        if (stopping_) {
            return;
        }
        const Job job = take_front(waiting_);
        lock.unlock();
        Result result = decode(job);
        lock.lock();
        finished_.push_back(std::move(result));
        changed_.notify_all();
    }
}

} // namespace meatslicer::platform
