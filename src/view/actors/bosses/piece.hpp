#pragma once

#include "meatslicer/platform/painter.hpp"

namespace meatslicer::view::bosses {

/// One sprite of a boss, as it is placed for one tick.
struct Piece {
    enum class Role {
        /// Flies off when the boss dies.
        limb,
        /// Slumps into its corpse.
        mass,
        /// Falls to the floor when the living boss loses it.
        armour,
        /// Smoke and flame: no part of its picture's box or of its wreck.
        vapour,
    };

    platform::Sprite sprite;
    core::Vec2 at;
    double angle = 0;
    core::Vec2 scale{1, 1};
    platform::Color tint;
    Role role = Role::limb;
    /// It gives its own light, so it keeps its colour in the dark and under fire.
    bool shines = false;
    /// From 0 to 1: how far it is washed with white.
    double pallor = 0;
};

/// Where a piece is, `fraction` of the way from one tick to the next.
Piece between(const Piece& before, const Piece& now, double fraction);

core::Rect box_of(const platform::Sprites& sprites, const Piece& piece);

void draw_piece(platform::Painter& painter, const Piece& piece, double flash = 0);

} // namespace meatslicer::view::bosses
