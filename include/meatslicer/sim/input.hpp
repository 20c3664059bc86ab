#pragma once

#include "meatslicer/sim/basics.hpp"

namespace meatslicer::sim {

/// An answer to a draft, or to the offer of Overtime.
MEATSLICER_ENUM(Choice, none, first, second, third, random, reroll, overtime, retire)

inline constexpr int full_tilt = 127;

/// All that a person can do in one tick.
struct Input {
    /// From -full_tilt to full_tilt. A diagonal is no faster than a straight line.
    int move_x = 0;
    int move_y = 0;
    /// A point in the room.
    int aim_x = 960;
    int aim_y = 320;
    // True for as long as they are held.
    bool fire = false;
    bool sprint = false;
    bool auto_draft = false;
    // True on the tick of the press.
    bool dash = false;
    bool swap = false;
    bool use = false;
    bool search = false;
    Choice choice = Choice::none;
    /// The gun to draw, from 1. Zero for no change.
    int gun = 0;
    /// Draws the next gun at 1, and the one before at -1.
    int cycle = 0;
    /// Takes this place in the party as the butcher of this row, from 1. One who comes back keeps their old butcher.
    int join = 0;
    bool leave = false;
    MEATSLICER_FIELDS(move_x, move_y, aim_x, aim_y, fire, sprint, auto_draft, dash, swap, use, search, choice, gun,
                      cycle, join, leave)

    friend bool operator==(const Input&, const Input&) = default;

    /// Each part from -1 to 1.
    void set_move(Vec2 direction) {
        move_x = static_cast<int>(std::lround(std::clamp(direction.x, -1.0, 1.0) * full_tilt));
        move_y = static_cast<int>(std::lround(std::clamp(direction.y, -1.0, 1.0) * full_tilt));
    }
    void set_aim(Vec2 point) {
        constexpr double furthest = 30000;
        aim_x = static_cast<int>(std::lround(std::clamp(point.x, -furthest, furthest)));
        aim_y = static_cast<int>(std::lround(std::clamp(point.y, -furthest, furthest)));
    }
};

/// One for each place in `World::players`, and for each that is still to be taken.
using Inputs = std::array<Input, max_players>;

} // namespace meatslicer::sim
