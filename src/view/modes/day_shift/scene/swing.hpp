#pragma once

#include "meatslicer/sim/modes/day_shift/rules.hpp"
#include "view/effects/drawing.hpp"

// The path of a tool. Angles are from the aim, and clockwise for a butcher who faces right.
namespace meatslicer::view::day_shift {

struct Stance {
    /// Of the tool.
    double angle = -0.95;
    /// From 0, at his chest, to 1, at the tool's whole reach.
    double stretch = 0;
    /// From -1, rearing back, to 1, with all his weight behind it.
    double lunge = 0;
};

Stance blend(const Stance& from, const Stance& to, double share);

struct SwingPath {
    const sim::day_shift::ToolRules& tool;
    /// 1 for a forehand, which comes down from over his shoulder, and -1 for a backhand.
    double sense = 1;
    /// Where the tool was as it began.
    Stance start;
    /// It was futile, and comes back the way that it went.
    bool rebounds = false;

    /// At the tool's `lands_at` it points along the aim, at full stretch.
    Stance at(double progress) const;
    /// `side` mirrors it, as it does him.
    void draw_smear(Painter& painter, Vec2 centre, Vec2 aim, double side, double progress) const;
};

} // namespace meatslicer::view::day_shift
