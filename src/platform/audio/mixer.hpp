#pragma once

#include "meatslicer/platform/audio.hpp"
#include "platform/audio/device.hpp"
#include "platform/audio/effect_bank.hpp"
#include "platform/audio/limiter.hpp"
#include "platform/audio/music_player.hpp"
#include "platform/audio/problems.hpp"
#include "platform/audio/voices.hpp"

#include <mutex>
#include <optional>
#include <span>
#include <vector>

namespace meatslicer::platform {

/// The whole mix: the game's thread makes requests and the audio thread calls `render`.
class Mixer : public Speaker {
public:
    /// The highest sample that leaves the mixer: -1 dB.
    static constexpr float ceiling = 0.89F;

    /// Throws std::runtime_error if there is no audio device.
    explicit Mixer(const std::filesystem::path& assets);

    void play(std::string_view effect, const Playback& playback) override;
    void hold(std::string_view effect, const Playback& playback) override;
    void play_music(std::string_view track, double fade_seconds) override;
    MusicPosition music_position() const override;
    void set_volumes(double effects, double music) override;
    std::optional<std::string> take_notice() override { return problems_.take(); }

    bool effects_loaded() const { return bank_.loaded(); }
    void render(std::span<StereoSample> output);

private:
    struct MusicRequest {
        std::filesystem::path file;
        double fade_seconds = 0;
    };
    struct Gains {
        float effects = 0;
        float music = 0;
    };

    void blend(std::span<StereoSample> output, Gains goal);

    AudioDevice device_;
    std::filesystem::path music_folder_;
    Problems problems_;
    EffectBank bank_;

    // Shared by both threads. No file is read while the mutex is held.
    mutable std::mutex mutex_;
    Voices voices_;
    std::optional<MusicRequest> music_request_;
    MusicPosition music_position_;
    Gains wanted_gains_;

    // The audio thread's own.
    MusicPlayer music_player_;
    std::vector<StereoSample> music_;
    std::vector<StereoSample> ordinary_;
    std::vector<StereoSample> vital_;
    Gains gains_;
    float vital_level_ = 0;
    float ducking_ = 0;
    Limiter crowd_limiter_;
    Limiter final_limiter_{ceiling};
};

} // namespace meatslicer::platform
