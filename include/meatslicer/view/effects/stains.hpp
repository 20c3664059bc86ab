#pragma once

#include "meatslicer/platform/painter.hpp"

#include <cstdint>
#include <deque>
#include <vector>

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
    bool mirrored = false;
    /// Seconds until it is laid, for a body that is still falling.
    double delay = 0;
};

/// What one room's floor remembers, kept as a list so that it can be painted again.
class Stains {
public:
    static constexpr std::size_t capacity = 1500;

    /// For a room of this extent.
    explicit Stains(core::Vec2 extent = core::canvas_size);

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
    std::size_t cell_at(core::Vec2 position) const;

    std::deque<Stain> list_;
    core::Vec2 extent_;
    std::size_t columns_;
    std::vector<Cell> cells_;
    std::size_t laid_ = 0;
};

} // namespace meatslicer::view
