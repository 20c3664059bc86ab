#pragma once

#include "meatslicer/platform/audio.hpp"
#include "platform/audio/ogg_reader.hpp"
#include "platform/audio/problems.hpp"

#include <filesystem>
#include <memory>
#include <span>
#include <vector>

namespace meatslicer::platform {

/// Streams looping pieces and crossfades between them. It belongs to the audio thread.
class MusicPlayer {
public:
    explicit MusicPlayer(Problems& problems) : problems_(problems) {}

    /// An empty path fades to silence.
    void crossfade_to(const std::filesystem::path& file, double seconds);
    /// Adds the music to `bus`.
    void render(std::span<StereoSample> bus);
    MusicPosition position() const;

private:
    struct Deck {
        std::filesystem::path file;
        std::unique_ptr<OggReader> reader;
        std::size_t cursor = 0;
        float power = 0; ///< The square of its gain: two unrelated pieces keep their loudness when these sum to 1.
        float power_step = 0;
    };

    void decode(Deck& deck);

    Problems& problems_;
    std::vector<Deck> decks_;
    std::vector<StereoSample> decoded_;
};

} // namespace meatslicer::platform
