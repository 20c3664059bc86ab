#include "platform/audio/device.hpp"

#include "platform/audio/mixer.hpp"

#include <SDL.h>
#include <SDL_mixer.h>

#include <stdexcept>

namespace meatslicer::platform {
namespace {

/// 23 ms: short enough for a shot to feel instant, long enough to open a file inside one callback.
constexpr int buffer_frames = 1024;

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

} // namespace meatslicer::platform
