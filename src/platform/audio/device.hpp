#pragma once

namespace meatslicer::platform {

/// SDL_mixer, open at our rate, in stereo floats. It converts whatever it decodes to the same.
class AudioDevice {
public:
    /// Throws std::runtime_error if there is none.
    AudioDevice();
    ~AudioDevice();
    AudioDevice(const AudioDevice&) = delete;
    AudioDevice& operator=(const AudioDevice&) = delete;
};

} // namespace meatslicer::platform
