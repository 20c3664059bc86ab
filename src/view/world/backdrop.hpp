#pragma once

#include "fixtures.hpp"
#include "walls.hpp"

#include <vector>

namespace meatslicer::view {

/// The hall that a room is raised in, wherever its walls leave some of the screen.
class Backdrop {
public:
    Backdrop(const Sprites& sprites, const sim::Room& room, core::Random random);

    void paint(Painter& painter) const;

private:
    Shell shell_;
    Sprite distance_;
    Sprite footing_;
    /// A room with no lamps must still be the brightest thing on the screen.
    Color light_;
    /// From the back.
    std::vector<Fixture> set_pieces_;
};

} // namespace meatslicer::view
