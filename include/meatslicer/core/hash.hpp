#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace meatslicer::core {

/// SplitMix64's finaliser: every input bit reaches every output bit.
constexpr std::uint64_t scramble(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
    return bits ^ (bits >> 31);
}

inline constexpr std::uint64_t golden_step = 0x9e3779b97f4a7c15;

constexpr std::uint64_t hash_combine(std::uint64_t hash, std::uint64_t value) {
    return scramble((hash + golden_step) ^ value);
}

std::uint64_t hash_text(std::string_view text);

/// Sixteen lower-case digits.
std::string to_hex(std::uint64_t hash);

} // namespace meatslicer::core
