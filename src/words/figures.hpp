#pragma once

#include "meatslicer/sim/content/rows.hpp"

#include <string>

namespace meatslicer::words {

/// With at most `decimals` places and no trailing zeros.
std::string number(double value, int decimals = 2);
std::string percent(double share);
/// The space does not break.
std::string seconds(double time);
std::string capitalised(std::string text);

/// A trap's count is its bites, each on a different enemy.
inline int hits_a_pull(const sim::WeaponRow& row) {
    return row.delivery == sim::Delivery::trap ? 1 : row.count;
}

} // namespace meatslicer::words
