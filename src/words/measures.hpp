#pragma once

#include "meatslicer/sim/content/rows.hpp"
#include "meatslicer/sim/quirks/quirks.hpp"
#include "meatslicer/words/figures.hpp"

// From the tables' measures to the player's.
namespace meatslicer::words {

/// A multiplier reads as a percentage, until that would be longer than anyone would say.
inline std::string in_unit(sim::Unit unit, double value, int least_decimals = 0) {
    constexpr double largest_percentage = 100;
    switch (unit) {
    case sim::Unit::count: return number(value, least_decimals);
    case sim::Unit::seconds: return seconds(value, least_decimals);
    case sim::Unit::multiplier:
    case sim::Unit::percent: break;
    }
    return value < largest_percentage ? percent(value, least_decimals) : "×" + number(value, least_decimals);
}

/// A stat that is described without its figure, such as homing, has none that would mean anything to a player. Nor has
/// The Last Cut's, which multiplies but starts at zero.
inline bool has_figure(const sim::StatRow& row, sim::Stat stat) {
    return stat != sim::Stat::last_cut && (row.text.empty() || row.text.find("{}") != std::string::npos);
}

struct QuirkFigure {
    /// As a quirk's text names it, and as a preview does.
    std::string_view slot;
    std::string_view name;
    std::string words;
};

inline std::array<QuirkFigure, 6> figures_in_words(const sim::QuirkFigures& figures, double power) {
    return {{{"{damage}", "Its damage", number(figures.damage * power)},
             {"{radius}", "Its reach", paces(figures.radius)},
             {"{count}", "How many", std::to_string(figures.count)},
             {"{share}", "Its strength", percent(figures.share)},
             {"{time}", "Its time", seconds(figures.time)},
             {"{rest}", "Its rest", seconds(figures.rest)}}};
}

/// A trap's count is its bites and a siphon's its lines, each on a different enemy.
inline int hits_a_pull(const sim::WeaponRow& row) {
    return row.delivery == sim::Delivery::trap || row.delivery == sim::Delivery::siphon ? 1 : row.count;
}

} // namespace meatslicer::words
