#include "meatslicer/words/figures.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <cmath>

namespace meatslicer::words {
namespace {

constexpr double tolerance = 0.05;
constexpr int most_decimals = 9;
constexpr double pixels_a_pace = 30;

double rounded(double value, int decimals) {
    constexpr double largest = 1e15;
    const double scale = std::pow(10, decimals);
    // Adding zero turns -0 into 0.
    return std::round(std::clamp(value * scale, -largest, largest)) / scale + 0.0;
}

} // namespace

std::string number(double value, int least_decimals) {
    int decimals = least_decimals;
    while (decimals < most_decimals && std::abs(value) < 1 / tolerance &&
           std::abs(rounded(value, decimals) - value) > tolerance * std::abs(value)) {
        ++decimals;
    }
    return fmt::format("{:.15g}", rounded(value, decimals));
}

std::string percent(double share, int least_decimals) {
    const bool nearly_whole = share < 1 && rounded(share * 100, least_decimals) == 100 && rounded(share, 6) < 1;
    return fmt::format("{}%", nearly_whole ? number(100 - std::pow(10, -least_decimals), least_decimals)
                                           : number(share * 100, least_decimals));
}

std::string seconds(double time, int least_decimals) {
    // Within a couple of seconds, hundredths are what a perk adds.
    return fmt::format("{}\u00a0s", number(time, least_decimals + (time < 2 ? 2 : time < 10 ? 1 : 0)));
}

std::string paces(double distance) {
    const double halves = std::round(2 * distance / pixels_a_pace);
    const std::string figure = halves >= 2 ? number(halves / 2, 1) : number(distance / pixels_a_pace);
    return fmt::format("{}\u00a0pace{}", figure, figure == "1" ? "" : "s");
}

std::string capitalised(std::string text) {
    if (!text.empty()) {
        text[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(text[0])));
    }
    return text;
}

} // namespace meatslicer::words
