#pragma once

#include "meatslicer/platform/painter.hpp"

#include <array>
#include <cstdint>
#include <deque>

namespace meatslicer::view {

/// `blood` is wet enough to be trodden about. `remains` are always laid, however full the floor is.
enum class StainKind { soot, smear, blood, remains };

struct Stain {
    platform::Sprite sprite;
    core::Vec2 position;
    double angle = 0;
    double size = 1;
    platform::Color colour;
    StainKind kind = StainKind::smear;
};

/// What one room's floor remembers, kept as a list so that it can be painted again.
class Stains {
public:
    static constexpr std::size_t capacity = 1500;

    /// Ignored where the floor is already covered. A full list forgets its oldest.
    void add(const Stain& stain);
    bool is_wet(core::Vec2 position) const { return cells_[cell_at(position)].wet; }

    const std::deque<Stain>& list() const { return list_; }
    /// How many were ever laid.
    std::size_t laid() const { return laid_; }

private:
    struct Cell {
        std::uint8_t layers = 0;
        bool wet = false;
    };

    static constexpr std::size_t cell_size = 32;
    static constexpr std::size_t columns = 30;
    static constexpr std::size_t rows = 20;
    static std::size_t cell_at(core::Vec2 position);

    std::deque<Stain> list_;
    std::array<Cell, columns * rows> cells_{};
    std::size_t laid_ = 0;
};

} // namespace meatslicer::view
