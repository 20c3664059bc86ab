#include "platform/audio/voices.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace meatslicer::platform {
namespace {

constexpr int lease_frames = sample_rate / 8;
constexpr float glide = 1 / (sample_rate * 0.008F);
constexpr float inaudible = 1e-4F;

/// In frames. Two starts of one effect at one instant are heard as one, only louder, and a texture that started on
/// every tick would fuse into a buzz.
double least_gap(Priority priority) {
    return sample_rate * (priority == Priority::texture ? 0.12 : priority == Priority::normal ? 0.04 : 0.025);
}

/// Constant power, so that a sound is as loud at the side as in the middle.
StereoSample panned_gain(const Playback& playback) {
    const double angle = (std::clamp(playback.pan, -1.0, 1.0) + 1) * std::numbers::pi / 4;
    const double gain = playback.gain * std::numbers::sqrt2;
    return {static_cast<float>(gain * std::cos(angle)), static_cast<float>(gain * std::sin(angle))};
}

} // namespace

Voices::Voices() {
    voices_.reserve(2 * most);
}

void Voices::play(const Effect& effect, const Playback& playback) {
    const bool just_started = std::ranges::any_of(voices_, [&](const Voice& voice) {
        return voice.effect == &effect && voice.cursor < least_gap(playback.priority);
    });
    if (just_started || !make_room(effect, playback)) {
        return;
    }
    const Take& take = effect.takes[times_played_[&effect]++ % effect.takes.size()];
    voices_.push_back({.effect = &effect, .take = &take, .playback = playback, .gain = panned_gain(playback)});
}

void Voices::hold(const Effect& effect, const Playback& playback) {
    const auto held = std::ranges::find_if(
        voices_, [&](const Voice& voice) { return voice.effect == &effect && voice.looping && !voice.fading; });
    if (held != voices_.end()) {
        held->playback = playback;
        held->lease = lease_frames;
    } else if (make_room(effect, playback)) {
        voices_.push_back({.effect = &effect,
                           .take = &effect.takes.front(),
                           .playback = playback,
                           .gain = {},
                           .looping = true,
                           .lease = lease_frames});
    }
}

bool Voices::make_room(const Effect& effect, const Playback& playback) {
    Voice* oldest_twin = nullptr;
    Voice* weakest = nullptr;
    int twins = 0;
    int sounding = 0;
    for (Voice& voice : voices_) {
        if (voice.fading) {
            continue;
        }
        ++sounding;
        if (voice.effect == &effect && twins++ == 0) {
            oldest_twin = &voice;
        }
        if (weakest == nullptr || voice.playback.priority < weakest->playback.priority) {
            weakest = &voice;
        }
    }
    if (oldest_twin != nullptr && twins >= playback.cap) {
        oldest_twin->fading = true;
    } else if (weakest != nullptr && sounding >= most) {
        if (weakest->playback.priority > playback.priority) {
            return false;
        }
        weakest->fading = true;
    }
    // A device that has stopped pulling never finishes a fade, so the list needs a bound of its own.
    if (voices_.size() >= 2 * most) {
        voices_.erase(std::ranges::find(voices_, true, &Voice::fading));
    }
    return true;
}

void Voices::render(std::span<StereoSample> ordinary, std::span<StereoSample> vital) {
    for (Voice& voice : voices_) {
        render(voice, voice.playback.priority == Priority::vital ? vital : ordinary);
    }
    std::erase_if(voices_, [](const Voice& voice) { return voice.finished; });
}

void Voices::render(Voice& voice, std::span<StereoSample> bus) {
    const Take& take = *voice.take;
    const auto length = static_cast<double>(take.size());
    const StereoSample goal = voice.fading ? StereoSample{} : panned_gain(voice.playback);
    for (StereoSample& frame : bus) {
        const auto at = static_cast<std::size_t>(voice.cursor);
        const float here = take[at];
        const float next = take[at + 1 < take.size() ? at + 1 : 0];
        const auto between = static_cast<float>(voice.cursor - static_cast<double>(at));
        const float sample = (here + (next - here) * between) / take_full_scale;
        voice.gain.left += (goal.left - voice.gain.left) * glide;
        voice.gain.right += (goal.right - voice.gain.right) * glide;
        frame.left += sample * voice.gain.left;
        frame.right += sample * voice.gain.right;
        voice.cursor += voice.playback.pitch;
        if (voice.cursor >= length) {
            if (!voice.looping) {
                voice.finished = true;
                return;
            }
            voice.cursor = std::fmod(voice.cursor, length);
        }
    }
    if (voice.looping) {
        voice.lease -= static_cast<int>(bus.size());
        voice.fading = voice.fading || voice.lease <= 0;
    }
    voice.finished = voice.fading && voice.gain.left + voice.gain.right < inaudible;
}

} // namespace meatslicer::platform
