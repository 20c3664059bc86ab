#pragma once

#include <filesystem>
#include <fstream>
#include <memory>
#include <span>

struct OggVorbis_File;

namespace meatslicer::platform {

/// Every file and the device run at this rate, so that nothing is resampled but for pitch.
inline constexpr int sample_rate = 44100;

/// One instant of stereo sound; full scale is 1.
struct StereoSample {
    float left = 0;
    float right = 0;
};

/// Streams a piece of music, which SDL_mixer does for only one at a time. Throws `std::runtime_error` with the cause.
class OggReader {
public:
    explicit OggReader(const std::filesystem::path& file);
    ~OggReader();
    OggReader(const OggReader&) = delete;
    OggReader& operator=(const OggReader&) = delete;

    std::size_t length() const { return length_; }
    /// Fills `frames` from the front and says how many it filled: fewer than all only at the end of the file.
    std::size_t read(std::span<StereoSample> frames);
    void rewind();

private:
    std::ifstream stream_;
    std::unique_ptr<OggVorbis_File> vorbis_;
    std::size_t length_ = 0;
};

} // namespace meatslicer::platform
