#pragma once

#include "meatslicer/view/ui/ui.hpp"

namespace meatslicer::view {

/// Finds a place for something that is drawn over a finished frame, where it covers the least that matters. It stays
/// there until something vital comes under it.
class Floater {
public:
    struct Shape {
        core::Vec2 size;
        /// Taken only to keep off something vital.
        bool last_resort = false;
    };
    struct Place {
        core::Rect box;
        /// Which of the shapes it has.
        std::size_t shape = 0;
    };

    /// It keeps as near to `home` as it can.
    explicit Floater(core::Vec2 home) : home_(home) {}

    /// Call after whatever it should avoid has been drawn. Later floaters avoid this one.
    Place place(Ui& ui, std::span<const Shape> shapes);
    /// For a new thing, whose shapes differ.
    void forget() { place_.reset(); }

private:
    core::Vec2 home_;
    std::optional<Place> place_;
    /// How much that is vital it could not help covering.
    double unavoidable_ = 0;
};

} // namespace meatslicer::view
