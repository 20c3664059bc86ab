#pragma once

#include "meatslicer/sim/content.hpp"
#include "meatslicer/sim/world.hpp"

namespace meatslicer::words {

/// How a stat compares with that of a butcher who holds nothing.
enum class Standing { plain, better, worse };

struct StatLine {
    std::string name;
    std::string figure;
    Standing standing = Standing::plain;
};

/// How many of the lines are there whatever the build.
inline constexpr std::size_t main_stat_count = 8;

/// The main stats, then every other that the build has changed. A mode's tuning is in none of them.
std::vector<StatLine> stat_lines(const sim::World& world, const sim::Content& content, const sim::Player& player);

} // namespace meatslicer::words
