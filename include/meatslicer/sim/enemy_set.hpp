#pragma once

#include "meatslicer/sim/basics.hpp"

#include <bit>

namespace meatslicer::sim {

/// A set of places in `World::enemies`, one bit each. It iterates in rising order.
struct EnemySet {
    std::uint64_t low = 0;
    std::uint64_t high = 0;
    MEATSLICER_FIELDS(low, high)

    static constexpr EnemySet only(int index) {
        const std::uint64_t bit = std::uint64_t{1} << (index & 63);
        return {index < 64 ? bit : 0, index < 64 ? 0 : bit};
    }

    /// The places before `index`.
    static constexpr EnemySet below(int index) {
        const std::uint64_t bits = (std::uint64_t{1} << (index & 63)) - 1;
        return {index < 64 ? bits : ~std::uint64_t{0}, index < 64 ? 0 : bits};
    }

    friend constexpr EnemySet operator&(EnemySet a, EnemySet b) { return {a.low & b.low, a.high & b.high}; }
    friend constexpr EnemySet operator|(EnemySet a, EnemySet b) { return {a.low | b.low, a.high | b.high}; }
    friend constexpr EnemySet operator-(EnemySet a, EnemySet b) { return {a.low & ~b.low, a.high & ~b.high}; }
    constexpr bool empty() const { return (low | high) == 0; }
    constexpr bool has(int index) const { return !(*this & only(index)).empty(); }
    constexpr void add(int index) { *this = *this | only(index); }
    constexpr void remove(int index) { *this = *this - only(index); }

    /// Follows the list when the enemy at `index` is erased and the later ones move up.
    constexpr void close_gap(int index) {
        const EnemySet shifted{(low >> 1) | (high << 63), high >> 1};
        *this = (*this & below(index)) | (shifted - below(index));
    }

    constexpr EnemySet begin() const { return *this; }
    static constexpr std::nullptr_t end() { return nullptr; }
    constexpr bool operator!=(std::nullptr_t) const { return !empty(); }
    constexpr int operator*() const { return low != 0 ? std::countr_zero(low) : 64 + std::countr_zero(high); }
    constexpr void operator++() {
        if (low != 0) {
            low &= low - 1;
        } else {
            high &= high - 1;
        }
    }
};

static_assert(max_enemies == 128);

} // namespace meatslicer::sim
