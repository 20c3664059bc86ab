#pragma once

#include "bot/observation.hpp"

// What the bot makes of the Front Office's rule.
namespace meatslicer::bot {

/// Whether the tannoy has named it, long enough ago to have been heard.
bool is_up_for_promotion(const Observation& seen, const sim::Enemy& enemy);
/// The hour that is lit on the clock.
std::optional<Vec2> hour_to_clock_in(const Observation& seen);

} // namespace meatslicer::bot
