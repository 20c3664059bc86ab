#pragma once

#include "app/screens/common.hpp"
#include "meatslicer/sim/modes/day_shift/day_shift.hpp"

// What the screens say of a job.
namespace meatslicer::app::day_shift {

using namespace sim::day_shift;

/// What it asks, with the figures of these tables.
std::string goal_of(const sim::Content& content, Job job);
/// How long it allows.
Figure time_allowed(const sim::Content& content, Job job);
/// How it is going.
std::vector<Figure> standing_of(const sim::World& world, const sim::Content& content);

/// "1 client", "12 clients".
std::string counted(std::int64_t count, std::string_view noun);
std::string litres_in_words(double litres);

} // namespace meatslicer::app::day_shift
