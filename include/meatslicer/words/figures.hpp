#pragma once

#include <string>

// Figures as a person would say them. The space before a unit does not break.
namespace meatslicer::words {

/// Whole where that is within a twentieth of the truth, and else with as few decimals as are: 15.8 is "16", 3.5 stays
/// "3.5", and only zero is "0". `least_decimals` asks for more, though trailing zeros are never written.
std::string number(double value, int least_decimals = 0);
/// Only the whole is "100%".
std::string percent(double share, int least_decimals = 0);
std::string seconds(double time, int least_decimals = 0);
/// A distance, given in pixels.
std::string paces(double distance);
std::string capitalised(std::string text);

} // namespace meatslicer::words
