#pragma once

#include "meatslicer/platform/audio.hpp"

#include <span>
#include <string_view>

namespace meatslicer::view {

struct Track {
    std::string_view id;    ///< Its file in assets/music, and for a boss's piece the boss's id.
    std::string_view title; ///< "Clocking In"
    std::string_view place; ///< Where the game plays it: "Title", "Floors", "Bone Saw".
};

/// Every piece, in the jukebox's order.
std::span<const Track> soundtrack();

/// Chooses the music: the piece that the game asks for, unless the player holds another.
class Jukebox {
public:
    explicit Jukebox(platform::Speaker& speaker) : speaker_(speaker) {}

    /// What the game would play now. Asking again for the same piece changes nothing.
    void follow(std::string_view track_id, double fade_seconds);

    /// Moves through the soundtrack, wrapping at its ends, and holds the piece it lands on: -1 or +1.
    void step(int count);
    /// The N key: on to the next piece. In automatic, the game takes over again at its next change of music.
    void skip();
    /// Holds the piece that is playing.
    void hold() { held_ = true; }
    void return_to_automatic();

    bool held() const { return held_; }
    /// The place of `track()` in `soundtrack()`.
    int index() const { return playing_; }
    const Track& track() const { return soundtrack()[playing_]; }
    platform::MusicPosition position() const { return speaker_.music_position(); }

private:
    void play(int index, double fade_seconds);

    platform::Speaker& speaker_;
    int playing_ = 0;
    int wanted_ = 0;
    bool started_ = false;
    bool held_ = false;
};

} // namespace meatslicer::view
