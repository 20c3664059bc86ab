#pragma once

#include "bot/observation.hpp"

#include <span>

namespace meatslicer::bot {

inline constexpr int forecast_steps = 3;
inline constexpr double forecast_step = 0.15;

/// Where the player would be, now and after each step of the forecast.
using Track = std::array<Vec2, forecast_steps + 1>;

/// Something that hurts, as a person would size it up: a disc or a bar that keeps doing what it is doing.
struct Threat {
    Vec2 position;
    Vec2 velocity;
    /// From its middle to the player's, when they touch.
    double reach = 0;
    /// The berth that it is given beyond that.
    double berth = 0;
    double harm = 1;
    /// How fast it comes after the player, wherever they go.
    double pursuit = 0;
    /// It hurts between these times.
    double from = 0;
    double until = 1e9;
    /// A bar runs this far from `position`, and turns at `spin` once it hurts.
    Vec2 bar;
    double spin = 0;
    /// How near it will come if the player stands still.
    double gap = 0;
};

/// Replaces `threats` with the few most pressing of those that have been noticed, as the bot believes them to be.
void spot_threats(const Observation& seen, std::vector<Threat>& threats);

/// About 1 for each HP that the track would soon cost, and a fraction of that for a near miss.
double danger_along(const Track& track, std::span<const Threat> threats, double immune_for);

} // namespace meatslicer::bot
