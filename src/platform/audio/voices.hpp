#pragma once

#include "meatslicer/platform/audio.hpp"
#include "platform/audio/effect_bank.hpp"
#include "platform/audio/ogg_reader.hpp"

#include <map>
#include <span>
#include <vector>

namespace meatslicer::platform {

/// The effects that are sounding, and the rules for who gets to sound.
class Voices {
public:
    static constexpr int most = 32;

    Voices();

    void play(const Effect& effect, const Playback& playback);
    void hold(const Effect& effect, const Playback& playback);

    /// Adds the vital voices to `vital` and the others to `ordinary`, which are the same length.
    void render(std::span<StereoSample> ordinary, std::span<StereoSample> vital);

private:
    struct Voice {
        const Effect* effect = nullptr;
        const Take* take = nullptr;
        Playback playback;
        double cursor = 0;
        StereoSample gain; ///< Glides toward the playback's, so that no change clicks.
        bool looping = false;
        int lease = 0;       ///< Frames that a loop has left unless it is held again.
        bool fading = false; ///< On its way out; it no longer counts toward any cap.
        bool finished = false;
    };

    bool make_room(const Effect& effect, const Playback& playback);
    static void render(Voice& voice, std::span<StereoSample> bus);

    std::vector<Voice> voices_; ///< Oldest first.
    std::map<const Effect*, std::size_t> times_played_;
};

} // namespace meatslicer::platform
