#pragma once

#include "meatslicer/platform/color.hpp"

#include <cstdint>

namespace meatslicer::platform {

/// 0xAARRGGBB with the colour already multiplied by alpha. The arithmetic works on two channels at a time.
using Pixel = std::uint32_t;

inline constexpr Pixel opaque_white = 0xffffffff;
inline constexpr Pixel alpha_bits = 0xff000000;
inline constexpr Pixel even_channels = 0x00ff00ff;

/// `weight` runs from 0 to 256.
constexpr Pixel blended(Pixel from, Pixel to, std::uint32_t weight) {
    const std::uint32_t rest = 256 - weight;
    const Pixel even = (from & even_channels) * rest + (to & even_channels) * weight;
    const Pixel odd = ((from >> 8) & even_channels) * rest + ((to >> 8) & even_channels) * weight;
    return ((even >> 8) & even_channels) | (odd & ~even_channels);
}

constexpr Pixel scaled(Pixel pixel, std::uint32_t weight) {
    return blended(0, pixel, weight);
}

constexpr Pixel saturated_sum(Pixel a, Pixel b) {
    constexpr Pixel top_bits = 0x80808080;
    const Pixel low_sum = (a & ~top_bits) + (b & ~top_bits);
    const Pixel carries = ((a & b) | ((a | b) & low_sum)) & top_bits;
    return low_sum | ((a | b) & top_bits) | (carries - (carries >> 7));
}

constexpr Pixel multiplied(Pixel a, Pixel b) {
    const auto channel = [a, b](int shift) {
        return (((a >> shift) & 255) * (((b >> shift) & 255) + 1) >> 8) << shift;
    };
    return channel(0) | channel(8) | channel(16) | channel(24);
}

/// A source with colour but no alpha adds light, so this one formula serves both alpha and additive blending.
constexpr Pixel over(Pixel source, Pixel under) {
    return saturated_sum(source, scaled(under, 256 - (source >> 24)));
}

/// White, as opaque as the pixel.
constexpr Pixel silhouette_of(Pixel pixel) {
    return (pixel >> 24) * 0x01010101;
}

/// Multiplies by the source's colour, as far as the source is opaque.
constexpr Pixel darkened(Pixel source, Pixel under) {
    return multiplied(under, saturated_sum(source, ~silhouette_of(source)) | alpha_bits);
}

constexpr Pixel to_pixel(Color color) {
    const Pixel light = Pixel{color.red} << 16 | Pixel{color.green} << 8 | color.blue;
    return Pixel{color.alpha} << 24 | scaled(light, color.alpha + 1U);
}

/// The channels as they are: still multiplied by alpha.
constexpr Color channels_of(Pixel pixel) {
    Color color = rgb(pixel);
    color.alpha = static_cast<std::uint8_t>(pixel >> 24);
    return color;
}

} // namespace meatslicer::platform
