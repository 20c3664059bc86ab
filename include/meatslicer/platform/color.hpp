#pragma once

#include <algorithm>
#include <cstdint>

namespace meatslicer::platform {

/// The share of 255 nearest below `share`, for any input.
constexpr std::uint8_t to_channel(double share) {
    return static_cast<std::uint8_t>(share > 0 ? std::min(share * 255.999, 255.0) : 0.0);
}

/// Straight alpha. The default is opaque white, which as a tint changes nothing.
struct Color {
    std::uint8_t red = 255;
    std::uint8_t green = 255;
    std::uint8_t blue = 255;
    std::uint8_t alpha = 255;

    friend constexpr bool operator==(Color, Color) = default;

    /// The same colour with its alpha multiplied by `opacity`.
    constexpr Color faded(double opacity) const { return {red, green, blue, to_channel(alpha / 255.0 * opacity)}; }
    /// The same alpha with the light multiplied by `brightness`.
    constexpr Color shaded(double brightness) const {
        const double share = brightness / 255.0;
        return {to_channel(red * share), to_channel(green * share), to_channel(blue * share), alpha};
    }
};

/// `rgb(0xff2bd6)`, or `rgb(0x000000, 0.5)` for half-transparent black.
constexpr Color rgb(std::uint32_t hex, double opacity = 1) {
    return {static_cast<std::uint8_t>(hex >> 16), static_cast<std::uint8_t>(hex >> 8), static_cast<std::uint8_t>(hex),
            to_channel(opacity)};
}

constexpr Color mix(Color from, Color to, double share) {
    const auto channel = [share](int a, int b) { return to_channel((a + (b - a) * share) / 255.0); };
    return {channel(from.red, to.red), channel(from.green, to.green), channel(from.blue, to.blue),
            channel(from.alpha, to.alpha)};
}

inline constexpr Color white{};
inline constexpr Color black = rgb(0x000000);
inline constexpr Color transparent = rgb(0x000000, 0);

} // namespace meatslicer::platform
