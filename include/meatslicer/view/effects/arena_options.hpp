#pragma once

#include "meatslicer/platform/color.hpp"

namespace meatslicer::view {

/// The player's say in how the arena looks. Strengths run from 0 to 1. They act only on drawing, so a change shows
/// at once, even on a paused game.
struct ArenaOptions {
    double shake = 1;
    double flashes = 1;
    double gore = 1;
    bool damage_numbers = true;
    double own_effects_alpha = 1;
    /// Threats turn azure, the one hue that red-green colour blindness keeps apart from blood, bile and fire.
    bool colour_blind = false;

    /// The hue of everything that hurts the player, and of nothing else.
    constexpr platform::Color hostile_colour() const { return platform::rgb(colour_blind ? 0x1e9bff : 0xff2bd6); }
};

} // namespace meatslicer::view
