#pragma once

#include "meatslicer/view/ui/fonts.hpp"
#include "view/effects/arena_frame.hpp"

// The parts of a building that show how a job stands. `foot` is the middle of the foot of each one's front.
namespace meatslicer::view::day_shift {

class Equipment {
public:
    explicit Equipment(const Sprites& sprites);

    Sprite cabinet() const { return shut_; }
    Sprite shredder() const { return shredder_; }

    /// Over a station: the work that waits there.
    void draw_in_tray(const ArenaFrame& frame, std::size_t station, Vec2 foot, Color light) const;
    void draw_cabinet(const ArenaFrame& frame, const Fonts& fonts, std::size_t cabinet, Vec2 foot, Color light) const;
    void draw_shredder(const ArenaFrame& frame, Vec2 foot, Color light) const;
    void draw_failing_tube(const ArenaFrame& frame) const;

private:
    Sprite wad_;
    Sprite shut_;
    Sprite pulled_;
    Sprite shredder_;
    Sprite tube_;
};

/// From 0 to 1: how far a failing tube has gone out. With no flashes it is only dim.
double tube_outage(double seconds, double flashes);

} // namespace meatslicer::view::day_shift
