#pragma once

#include "meatslicer/core/random.hpp"
#include "meatslicer/platform/audio.hpp"
#include "meatslicer/sim/content.hpp"
#include "meatslicer/sim/events.hpp"
#include "meatslicer/sim/world.hpp"
#include "view/sound/mode_sounds.hpp"

#include <memory>

namespace meatslicer::view {

/// The effects of a run: a cue for each event, and the sounds of things that go on, which no event announces.
class ArenaSounds {
public:
    explicit ArenaSounds(platform::Speaker& speaker) : speaker_(speaker) {}

    void hear(const sim::World& world, const sim::Content& content, const sim::Events& events);
    /// What the world's mode adds.
    ModeSounds& mode_sounds(const sim::World& world, const sim::Content& content);

private:
    double next_gem_pitch(std::int64_t tick);
    void hold_weapon(const sim::World& world, const sim::Content& content, const sim::Player& player);
    void hold_room(const sim::World& world);
    void sound_body(const sim::World& world, const sim::Player& player);
    void sound_crowd(const sim::World& world, const sim::Content& content);

    platform::Speaker& speaker_;
    sim::Plan plan_ = sim::Plan::classic;
    std::unique_ptr<ModeSounds> mode_;
    core::Random random_;
    int gem_streak_ = 0;
    std::int64_t last_gem_tick_ = -1;
    std::array<double, sim::max_players> walked_{};
};

} // namespace meatslicer::view
