#pragma once

#include "meatslicer/sim/events.hpp"
#include "meatslicer/sim/modes/day_shift/day_shift.hpp"
#include "view/hud/toasts.hpp"

namespace meatslicer::view::site_hud {

/// The age of something that has not happened.
inline constexpr double long_ago = 1e6;

/// What the HUD knows of the last few seconds that the world does not. Ages are seconds of play, so a pause loses
/// nothing.
struct Memory {
    /// A blow that did nothing.
    struct Futility {
        sim::Material material = sim::Material::steel;
        sim::day_shift::Tool better = sim::day_shift::Tool::crowbar;
        double age = long_ago;
    };
    /// The latest, which may be over.
    struct Combo {
        int count = 0;
        double since_it_grew = long_ago;
        double since_it_ended = long_ago;
    };
    struct Boss {
        /// The id of its body, or zero.
        int body = 0;
        /// The share of its health that it had a moment ago.
        double lagging = 0;
    };

    /// Takes up whatever the world is in the middle of.
    Memory(const sim::World& world, const sim::Content& content);
    void update(const sim::World& world, const sim::Content& content, const sim::Events& events);

    /// Heartbeats so far.
    double beats = 0;
    /// From 0 to 1: how far the veins have come. It follows the rage, but never jumps.
    double flush = 0;
    Futility futility;
    Combo combo;
    Boss boss;
    double tool_age = long_ago;
    double refusal_age = long_ago;
    double client_age = long_ago;
    double finish_age = 0;
    /// Since the last meltdown ended. It waits while the butcher sits, so that he misses none of the report.
    double report_age = long_ago;
    /// The latest, which may be over.
    sim::day_shift::Nuisance nuisance;
    double nuisance_age = long_ago;
    hud::Note news;
    double news_age = long_ago;

private:
    void hear(const sim::Content& content, const sim::Event& event);
    void follow_combo(const sim::day_shift::Wreckage& wreckage);
    void follow_boss(const sim::World& world, const sim::Content& content);
    void follow_office(const sim::day_shift::DayShiftRules& rules, const sim::DayShiftState& state);
};

inline double seconds_since(const sim::World& world, std::int64_t play_tick) {
    return static_cast<double>(world.play_ticks - play_tick) * sim::dt;
}

inline double health_of(const sim::Content& content, const sim::Body& thing) {
    return std::clamp(thing.hp / content[thing.thing].full_hp(), 0.0, 1.0);
}

} // namespace meatslicer::view::site_hud
