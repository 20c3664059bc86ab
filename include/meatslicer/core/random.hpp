#pragma once

#include "meatslicer/core/fields.hpp"
#include "meatslicer/core/hash.hpp"

#include <initializer_list>
#include <span>
#include <utility>

namespace meatslicer::core {

/// A SplitMix64 stream. Never draw twice in one expression: compilers order arguments differently.
struct Random {
    std::uint64_t state = 0;
    MEATSLICER_FIELDS(state)

    /// An independent stream for one purpose and place, such as ("loot", {floor, room}).
    static Random derive(std::uint64_t seed, std::string_view purpose, std::initializer_list<std::int64_t> place = {});

    std::uint64_t bits() { return scramble(state += golden_step); }
    /// From 0 up to, but never, 1.
    double unit() { return static_cast<double>(static_cast<std::int64_t>(bits() >> 11)) * 0x1p-53; }
    double between(double low, double high) { return low + (high - low) * unit(); }
    double spread(double most) { return between(-most, most); }
    bool chance(double probability) { return probability > 0 && unit() < probability; }
    /// From 0 to `count` - 1.
    int below(std::size_t count) { return static_cast<int>(unit() * static_cast<double>(count)); }
    /// Both ends included.
    int whole(int low, int high) { return high > low ? low + below(static_cast<std::size_t>(high - low) + 1) : low; }
    /// An index drawn in proportion to its weight, or -1 when nothing has weight.
    int weighted(std::span<const double> weights);

    template <class Container>
    void shuffle(Container&& values) {
        for (std::size_t left = values.size(); left > 1; --left) {
            std::swap(values[left - 1], values[below(left)]);
        }
    }
};

} // namespace meatslicer::core
