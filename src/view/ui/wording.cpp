#include "meatslicer/view/ui/wording.hpp"

#include "meatslicer/view/ui/palette.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace meatslicer::view {

std::string grouped(std::int64_t number) {
    std::string digits = fmt::to_string(number);
    const std::size_t sign = number < 0 ? 1 : 0;
    for (std::size_t end = digits.size(); end > sign + 3; end -= 3) {
        digits.insert(end - 3, 1, ',');
    }
    return digits;
}

std::string compact(double number) {
    if (std::abs(number) < 999'999.5) {
        return grouped(std::llround(number));
    }
    double scaled = number / 1e3;
    for (const char suffix : {'M', 'B', 'T'}) {
        scaled /= 1e3;
        if (std::abs(scaled) < 999.5) {
            return fmt::format("{:.3g}{}", scaled, suffix);
        }
    }
    std::string scientific = fmt::format("{:.1e}", number);
    std::erase(scientific, '+');
    return scientific;
}

std::string compact(std::int64_t number) {
    return compact(static_cast<double>(number));
}

std::string pounds(std::int64_t amount) {
    return (amount < 0 ? "−£" : "£") + compact(std::abs(static_cast<double>(amount)));
}

std::string clock_time(double seconds) {
    const auto whole = static_cast<std::int64_t>(std::max(seconds, 0.0));
    return whole < 3600 ? fmt::format("{}:{:02}", whole / 60, whole % 60)
                        : fmt::format("{}:{:02}:{:02}", whole / 3600, whole / 60 % 60, whole % 60);
}

std::string race_time(std::int64_t ticks) {
    return fmt::format("{}.{:02}", clock_time(static_cast<double>(ticks) / sim::ticks_per_second),
                       ticks % sim::ticks_per_second * 100 / sim::ticks_per_second);
}

std::string numeral(int tier) {
    constexpr std::array numerals{"I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"};
    return tier >= 1 && tier <= std::ssize(numerals) ? numerals[tier - 1] : fmt::to_string(tier);
}

std::string with_sign(int number) {
    return fmt::format("{}{}", number > 0 ? "+" : number < 0 ? "−" : "", std::abs(static_cast<std::int64_t>(number)));
}

std::string as_words(std::string_view name) {
    std::string words(name);
    std::replace(words.begin(), words.end(), '_', ' ');
    if (!words.empty() && words.front() >= 'a' && words.front() <= 'z') {
        words.front() = static_cast<char>(words.front() - 'a' + 'A');
    }
    return words;
}

std::string listed(std::span<const std::string> phrases) {
    const bool has_commas =
        std::ranges::any_of(phrases, [](const std::string& phrase) { return phrase.find(',') != std::string::npos; });
    std::string list;
    for (std::string phrase : phrases) {
        // A capital that only begins the phrase goes; that of "HP" stays.
        if (phrase.size() > 1 && phrase[0] >= 'A' && phrase[0] <= 'Z' && (phrase[1] < 'A' || phrase[1] > 'Z')) {
            phrase[0] = static_cast<char>(phrase[0] - 'A' + 'a');
        }
        list += (list.empty() ? "" : has_commas ? "; " : ", ") + phrase;
    }
    return as_words(list);
}

platform::Color band_color(sim::Band band) {
    constexpr core::EnumMap<sim::Band, platform::Color> colors{
        {palette::bone, palette::teal, palette::brass, palette::alarm}};
    return colors[band];
}

platform::Color band_ink(sim::Band band) {
    constexpr core::EnumMap<sim::Band, platform::Color> inks{
        {palette::ink, palette::teal_ink, palette::gold_ink, palette::red_ink}};
    return inks[band];
}

platform::Color key_color(sim::Key key) {
    constexpr core::EnumMap<sim::Key, platform::Color> colors{
        {palette::bone, platform::rgb(0x4d9dff), platform::rgb(0xff4a3d), platform::rgb(0xffdc3c)}};
    return colors[key];
}

} // namespace meatslicer::view
