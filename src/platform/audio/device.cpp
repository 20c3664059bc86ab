#include "meatslicer/platform/audio.hpp"
#include "platform/audio/mixer.hpp"

#include <SDL.h>
#include <SDL_mixer.h>

#include <stdexcept>
#include <utility>

namespace meatslicer::platform {
namespace {

/// 23 ms: short enough for a shot to feel instant, long enough to open a file inside one callback.
constexpr int buffer_frames = 1024;

/// Feeds the device from the mixer.
class DeviceSpeaker final : public Mixer {
public:
    explicit DeviceSpeaker(const std::filesystem::path& assets) : Mixer(assets) { Mix_HookMusic(fill, this); }
    ~DeviceSpeaker() override { Mix_HookMusic(nullptr, nullptr); }

private:
    static void fill(void* speaker, Uint8* bytes, int size) {
        const std::span frames(reinterpret_cast<Frame*>(bytes), static_cast<std::size_t>(size) / sizeof(Frame));
        static_cast<DeviceSpeaker*>(speaker)->render(frames);
    }
};

class SilentSpeaker final : public Speaker {
public:
    void play(std::string_view, const Playback&) override {}
    void hold(std::string_view, const Playback&) override {}
    void play_music(std::string_view, double) override {}
    MusicPosition music_position() const override { return {}; }
    void set_volumes(double, double) override {}
    std::optional<std::string> take_notice() override { return std::exchange(notice_, std::nullopt); }

private:
    std::optional<std::string> notice_ = "No audio device was found. Playing on without sound.";
};

} // namespace

AudioDevice::AudioDevice() {
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) {
        throw std::runtime_error(SDL_GetError());
    }
    // No change of format is allowed, so SDL converts for a device that wants another.
    if (Mix_OpenAudioDevice(sample_rate, AUDIO_F32SYS, 2, buffer_frames, nullptr, 0) != 0) {
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
        throw std::runtime_error(Mix_GetError());
    }
}

AudioDevice::~AudioDevice() {
    Mix_CloseAudio();
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

std::unique_ptr<Speaker> open_speaker(const std::filesystem::path& assets) {
    try {
        return std::make_unique<DeviceSpeaker>(assets);
    } catch (const std::runtime_error&) {
        return std::make_unique<SilentSpeaker>();
    }
}

} // namespace meatslicer::platform
