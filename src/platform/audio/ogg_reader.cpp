#include "platform/audio/ogg_reader.hpp"

#define OV_EXCLUDE_STATIC_CALLBACKS
#include <vorbis/vorbisfile.h>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <stdexcept>

namespace meatslicer::platform {
namespace {

// The library reads through our stream because its own fopen cannot take every path on every system.
std::size_t read_stream(void* bytes, std::size_t size, std::size_t count, void* source) {
    auto& stream = *static_cast<std::ifstream*>(source);
    stream.read(static_cast<char*>(bytes), static_cast<std::streamsize>(size * count));
    stream.clear();
    return static_cast<std::size_t>(stream.gcount()) / size;
}

int seek_stream(void* source, ogg_int64_t offset, int whence) {
    const auto from = whence == SEEK_SET ? std::ios::beg : whence == SEEK_CUR ? std::ios::cur : std::ios::end;
    return static_cast<std::ifstream*>(source)->seekg(offset, from) ? 0 : -1;
}

long tell_stream(void* source) {
    return static_cast<long>(static_cast<std::ifstream*>(source)->tellg());
}

/// A damaged packet can decode to anything, and one NaN would silence the limiter for good.
float tamed(float sample) {
    return std::isfinite(sample) ? std::clamp(sample, -1.0F, 1.0F) : 0.0F;
}

} // namespace

OggReader::OggReader(const std::filesystem::path& file)
    : stream_(file, std::ios::binary), vorbis_(std::make_unique<OggVorbis_File>()) {
    if (!stream_) {
        throw std::runtime_error("is missing");
    }
    if (ov_open_callbacks(&stream_, vorbis_.get(), nullptr, 0, {read_stream, seek_stream, nullptr, tell_stream}) != 0) {
        throw std::runtime_error("is not Ogg Vorbis");
    }
    const ogg_int64_t length = ov_pcm_total(vorbis_.get(), -1);
    if (length <= 0 || ov_info(vorbis_.get(), -1)->rate != sample_rate) {
        ov_clear(vorbis_.get());
        throw std::runtime_error(length <= 0 ? "is empty" : "is not sampled at 44,100 Hz");
    }
    length_ = static_cast<std::size_t>(length);
}

OggReader::~OggReader() {
    ov_clear(vorbis_.get());
}

std::size_t OggReader::read(std::span<StereoSample> frames) {
    std::size_t filled = 0;
    while (filled < frames.size()) {
        float** channels = nullptr;
        const long count = ov_read_float(vorbis_.get(), &channels, static_cast<int>(frames.size() - filled), nullptr);
        if (count < 0) {
            throw std::runtime_error("is damaged");
        }
        if (count == 0) {
            break;
        }
        const float* right = channels[ov_info(vorbis_.get(), -1)->channels > 1 ? 1 : 0];
        for (long at = 0; at < count; ++at) {
            frames[filled++] = {tamed(channels[0][at]), tamed(right[at])};
        }
    }
    return filled;
}

void OggReader::rewind() {
    if (ov_pcm_seek(vorbis_.get(), 0) != 0) {
        throw std::runtime_error("is damaged");
    }
}

} // namespace meatslicer::platform
