#pragma once

#include "meatslicer/platform/audio.hpp"
#include "meatslicer/view/sound/jukebox.hpp"
#include "meatslicer/view/sound/menu_sound.hpp"

#include <memory>
#include <optional>
#include <string>

namespace meatslicer::sim {
struct Content;
class Events;
struct World;
} // namespace meatslicer::sim

namespace meatslicer::view {

class ArenaSounds;

/// Decides what is heard: effects from the simulation's events, music from the state of the run.
class SoundDirector {
public:
    explicit SoundDirector(platform::Speaker& speaker);
    ~SoundDirector();

    /// Sounds one tick. Call it after each `step` that is shown, and not while seeking.
    void hear(const sim::World& world, const sim::Content& content, const sim::Events& events);
    /// Plays this world's music and forgets the last one: a run starts or continues, or a replay seeks.
    void enter(const sim::World& world, const sim::Content& content);
    /// Plays the title theme.
    void enter_title();

    void play(MenuSound sound);

    Jukebox& jukebox() { return jukebox_; }
    const Jukebox& jukebox() const { return jukebox_; }

    /// Slider positions, from 0 to 1. It is cheap enough to call every frame.
    void set_volumes(double effects, double music);
    void set_muted(bool muted);
    bool muted() const { return muted_; }

    /// A sentence to show the player when sound is missing. It is given once a launch.
    std::optional<std::string> take_notice() { return speaker_.take_notice(); }

private:
    void apply_volumes();

    platform::Speaker& speaker_;
    Jukebox jukebox_;
    std::unique_ptr<ArenaSounds> arena_;
    double effects_volume_ = 0;
    double music_volume_ = 0;
    bool muted_ = false;
};

} // namespace meatslicer::view
