#pragma once

#include <chrono>
#include <ctime>
#include <utility>

namespace meatslicer::app {

class Stopwatch {
public:
    using Clock = std::chrono::steady_clock;

    /// Call first thing in `main`. The processor time already spent is that of loading the libraries.
    static Stopwatch from_launch() {
        Stopwatch watch;
        watch.start_ -= duration_of(static_cast<double>(std::clock()) / CLOCKS_PER_SEC);
        return watch;
    }

    static Clock::duration duration_of(double seconds) {
        return std::chrono::duration_cast<Clock::duration>(std::chrono::duration<double>(seconds));
    }

    double seconds() const { return std::chrono::duration<double>(Clock::now() - start_).count(); }

    /// Reads the watch and starts it again, losing no time between the two.
    double lap() {
        const Clock::time_point now = Clock::now();
        return std::chrono::duration<double>(now - std::exchange(start_, now)).count();
    }

private:
    Clock::time_point start_ = Clock::now();
};

} // namespace meatslicer::app
