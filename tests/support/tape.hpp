#pragma once

#include "support/listening.hpp"

#include <SDL_mixer.h>

#include <chrono>
#include <functional>
#include <mutex>
#include <stdexcept>
#include <thread>

namespace meatslicer::test {

/// Keeps all that goes to the audio device. The tape, not the wall clock, keeps the tests' time.
class Tape {
public:
    static constexpr std::size_t frames_a_second = 44100;

    Tape() { Mix_SetPostMix(record, this); }
    ~Tape() { Mix_SetPostMix(nullptr, nullptr); }
    Tape(const Tape&) = delete;
    Tape& operator=(const Tape&) = delete;

    std::size_t length() const {
        const std::scoped_lock lock(mutex_);
        return frames_.size();
    }

    void wait_for(std::size_t frames) const {
        for (int naps = 0; length() < frames; ++naps) {
            if (naps > most_naps) {
                throw std::runtime_error("nothing is going to the audio device");
            }
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
        }
    }

    Recording part(std::size_t start, std::size_t count) const {
        wait_for(start + count);
        const std::scoped_lock lock(mutex_);
        return {frames_.data() + start, frames_.data() + start + count};
    }

    /// Whether some tenth of a second, in the next half minute, is as wanted.
    bool comes(const std::function<bool(const Recording&)>& wanted) const {
        for (int look = 0; look < 300; ++look) {
            if (wanted(part(length(), frames_a_second / 10))) {
                return true;
            }
        }
        return false;
    }

private:
    static constexpr int most_naps = 60'000;

    static void record(void* listener, Uint8* bytes, int size) {
        auto& tape = *static_cast<Tape*>(listener);
        const auto* first = reinterpret_cast<const platform::StereoSample*>(bytes);
        const std::size_t count = size / sizeof(platform::StereoSample);
        const std::scoped_lock lock(tape.mutex_);
        tape.frames_.insert(tape.frames_.end(), first, first + count);
    }

    mutable std::mutex mutex_;
    Recording frames_;
};

inline bool is_loud(const Recording& mix) {
    return peak(mix) > 0.01;
}

} // namespace meatslicer::test
