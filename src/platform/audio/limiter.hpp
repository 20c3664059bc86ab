#pragma once

#include "platform/audio/ogg_reader.hpp"

#include <array>
#include <span>

namespace meatslicer::platform {

/// Keeps every sample under a ceiling. It delays the sound by 3 ms, to turn down smoothly before a peak arrives.
class Limiter {
public:
    explicit Limiter(float ceiling) : ceiling_(ceiling) {}

    void process(std::span<StereoSample> frames);

private:
    static constexpr std::size_t look_ahead = 128;

    float ceiling_;
    std::array<StereoSample, look_ahead> delayed_{};
    std::size_t cursor_ = 0;
    float gain_ = 1;
    float goal_ = 1;
    float descent_ = 0;    ///< Gain shed each frame: enough to be down in time for every peak in the delay.
    std::size_t hold_ = 0; ///< Frames until the last such peak has left the delay.
};

} // namespace meatslicer::platform
