#pragma once

#include "bot/modes/tactics.hpp"

#include <optional>

namespace meatslicer::bot {

/// The next thing to do at the event in this room, if the bot likes its terms.
std::optional<Errand> attend_encounter(const Observation& seen);

} // namespace meatslicer::bot
