#include "meatslicer/platform/audio.hpp"
#include "platform/audio/mixer.hpp"

#include <SDL.h>
#include <SDL_mixer.h>

#include <atomic>
#include <stdexcept>
#include <utility>

namespace meatslicer::platform {
namespace {

constexpr double fade_in_seconds = 0.5;

/// Feeds the device from the mixer.
class HookedMixer final : public Mixer {
public:
    explicit HookedMixer(const std::filesystem::path& assets) : Mixer(assets) { Mix_HookMusic(fill, this); }
    ~HookedMixer() override { Mix_HookMusic(nullptr, nullptr); }

private:
    static void fill(void* mixer, Uint8* bytes, int size) {
        const std::span frames(reinterpret_cast<StereoSample*>(bytes),
                               static_cast<std::size_t>(size) / sizeof(StereoSample));
        static_cast<HookedMixer*>(mixer)->render(frames);
    }
};

/// Hears of devices that come and go. SDL tells it from any thread.
class DeviceWatch {
public:
    DeviceWatch() : is_started_(SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) {
        if (is_started_) {
            SDL_AddEventWatch(hear, this);
        }
    }
    ~DeviceWatch() {
        if (is_started_) {
            SDL_DelEventWatch(hear, this);
            SDL_QuitSubSystem(SDL_INIT_AUDIO);
        }
    }
    DeviceWatch(const DeviceWatch&) = delete;
    DeviceWatch& operator=(const DeviceWatch&) = delete;

    bool take_arrival() { return has_arrival_.exchange(false); }
    bool take_loss() { return has_loss_.exchange(false); }

private:
    static int hear(void* listener, SDL_Event* event) {
        auto& watch = *static_cast<DeviceWatch*>(listener);
        if (event->type == SDL_AUDIODEVICEADDED && event->adevice.iscapture == 0) {
            watch.has_arrival_ = true;
        } else if (event->type == SDL_AUDIODEVICEREMOVED && event->adevice.iscapture == 0 &&
                   event->adevice.which != 0) {
            watch.has_loss_ = true; // A device that we never opened has the number 0.
        }
        return 0;
    }

    bool is_started_;
    std::atomic<bool> has_arrival_ = false;
    std::atomic<bool> has_loss_ = false;
};

/// Plays through whichever device there is, and remembers what the next one must be told.
class DeviceSpeaker final : public Speaker {
public:
    explicit DeviceSpeaker(std::filesystem::path assets) : assets_(std::move(assets)) {
        if (!connect()) {
            notice_ = "No audio device was found. Playing on without sound.";
        }
    }

    void play(std::string_view effect, const Playback& playback) override {
        if (mixer_) {
            mixer_->play(effect, playback);
        }
    }

    void hold(std::string_view effect, const Playback& playback) override {
        if (mixer_) {
            mixer_->hold(effect, playback);
        }
    }

    void play_music(std::string_view track, double fade_seconds) override {
        track_ = track;
        if (mixer_) {
            mixer_->play_music(track, fade_seconds);
        }
    }

    MusicPosition music_position() const override { return mixer_ ? mixer_->music_position() : MusicPosition{}; }

    void set_volumes(double effects, double music) override {
        effects_volume_ = effects;
        music_volume_ = music;
        if (mixer_) {
            mixer_->set_volumes(effects, music);
        }
    }

    void follow_devices() override {
        const bool has_arrival = watch_.take_arrival();
        if (watch_.take_loss() || (has_arrival && !mixer_)) {
            connect();
        }
    }

    std::optional<std::string> take_notice() override {
        return notice_ || !mixer_ ? std::exchange(notice_, std::nullopt) : mixer_->take_notice();
    }

private:
    bool connect() {
        mixer_.reset();
        try {
            mixer_ = std::make_unique<HookedMixer>(assets_);
        } catch (const std::runtime_error&) {
            return false;
        }
        mixer_->set_volumes(effects_volume_, music_volume_);
        mixer_->play_music(track_, fade_in_seconds);
        return true;
    }

    std::filesystem::path assets_;
    DeviceWatch watch_;
    std::unique_ptr<HookedMixer> mixer_;
    std::string track_;
    double effects_volume_ = 0;
    double music_volume_ = 0;
    std::optional<std::string> notice_;
};

} // namespace

std::unique_ptr<Speaker> open_speaker(const std::filesystem::path& assets) {
    return std::make_unique<DeviceSpeaker>(assets);
}

} // namespace meatslicer::platform
