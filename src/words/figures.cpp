#include "words/figures.hpp"

#include <cctype>
#include <cmath>
#include <fmt/format.h>

namespace meatslicer::words {

std::string number(double value, int decimals) {
    constexpr double largest = 1e15;
    const double scale = core::power(10, decimals);
    // Adding zero turns -0 into 0.
    return fmt::format("{:.15g}", std::round(std::clamp(value * scale, -largest, largest)) / scale + 0.0);
}

std::string percent(double share) {
    return fmt::format("{}%", number(share * 100, 1));
}

std::string seconds(double time) {
    return fmt::format("{}\u00a0s", number(time));
}

std::string capitalised(std::string text) {
    if (!text.empty()) {
        text[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(text[0])));
    }
    return text;
}

} // namespace meatslicer::words
