#pragma once

#include "platform/audio/ogg_reader.hpp"
#include "support/paths.hpp"

#include <algorithm>
#include <cmath>
#include <span>
#include <string>
#include <vector>

// Measurements of a mix, for tests.
namespace meatslicer::test {

using Recording = std::vector<platform::StereoSample>;

inline double peak(std::span<const platform::StereoSample> frames) {
    float highest = 0;
    for (const platform::StereoSample& frame : frames) {
        highest = std::max(highest, std::max(std::abs(frame.left), std::abs(frame.right)));
    }
    return highest;
}

/// The first `count` frames of a file under assets/, or all of a shorter one.
inline Recording opening_of(const std::string& asset, std::size_t count) {
    platform::OggReader reader(source_dir() / "assets" / asset);
    Recording frames(count);
    frames.resize(reader.read(frames));
    return frames;
}

/// The best correlation of the start of any take of the hurt cue with any part of `mix`. Its square is the cue's share
/// of the energy there, so above 0.7 the cue is louder than everything else together.
inline double likeness_to_hurt(std::span<const platform::StereoSample> mix) {
    constexpr std::size_t length = 4096;
    constexpr std::size_t stride = 7;
    double best = 0;
    for (const char* take : {"sfx/hurt_0.ogg", "sfx/hurt_1.ogg", "sfx/hurt_2.ogg"}) {
        const Recording recording = opening_of(take, length);
        const platform::StereoSample* cue = recording.data();
        for (std::size_t start = 0; start + length <= mix.size(); start += 2) {
            const platform::StereoSample* part = mix.data() + start;
            double shared = 0;
            double of_cue = 0;
            double of_mix = 1e-9;
            for (std::size_t at = 0; at < length; at += stride) {
                const double heard = part[at].left + part[at].right;
                shared += heard * cue[at].left;
                of_cue += cue[at].left * cue[at].left;
                of_mix += heard * heard;
            }
            best = std::max(best, shared / std::sqrt(of_cue * of_mix));
        }
    }
    return best;
}

} // namespace meatslicer::test
