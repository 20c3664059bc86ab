#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace meatslicer::platform {

/// Who keeps a voice when there are too few. A vital sound also ducks everything else.
enum class Priority { texture, normal, important, vital };

/// How one effect is to be played.
struct Playback {
    double gain = 1;
    double pan = 0;   ///< -1 is left, 1 is right.
    double pitch = 1; ///< A ratio of speed: 2 is an octave up.
    Priority priority = Priority::normal;
    int cap = 3; ///< The most voices that this effect may have at once.
};

struct MusicPosition {
    double seconds = 0;
    double length = 0; ///< 0 while nothing plays.
};

/// Where sound goes: the device in the game, a notebook in tests. No call waits for a file or fails.
class Speaker {
public:
    virtual ~Speaker() = default;

    /// Plays the next take of `sfx/<effect>_<take>.ogg`.
    virtual void play(std::string_view effect, const Playback& playback) = 0;
    /// Loops an effect for as long as the calls keep coming, so a pause can never leave it running.
    virtual void hold(std::string_view effect, const Playback& playback) = 0;
    /// Crossfades to `music/<track>.ogg` and loops it. An empty name fades to silence.
    virtual void play_music(std::string_view track, double fade_seconds) = 0;
    virtual MusicPosition music_position() const = 0;
    /// Slider positions, from 0 to 1.
    virtual void set_volumes(double effects, double music) = 0;
    /// Call once a frame. Moves to another device when one is plugged in or the one in use is lost.
    virtual void follow_devices() {}
    /// A sentence for the player about a missing device or an unreadable file. It is given once for each device.
    virtual std::optional<std::string> take_notice() = 0;
};

/// Opens the audio device and starts reading `assets` in the background. Until there is one it is silent.
std::unique_ptr<Speaker> open_speaker(const std::filesystem::path& assets);

} // namespace meatslicer::platform
