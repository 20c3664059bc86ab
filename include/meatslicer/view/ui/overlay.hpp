#pragma once

#include "meatslicer/view/ui/floater.hpp"

#include <deque>

// What is drawn over every screen.
namespace meatslicer::view {

/// Messages from the program rather than the game: a file that could not be read, a screenshot saved.
class Notices {
public:
    /// Messages wait their turn, and one that is already waiting is not added again.
    void post(std::string message);
    void draw(Ui& ui);
    bool empty() const { return waiting_.empty(); }

private:
    std::deque<std::string> waiting_;
    double shown_for_ = 0;
    Floater floater_{{core::canvas_size.x / 2, 570}};
};

/// A sign that hangs over every screen for as long as a write is failing.
class SavingAlarm {
public:
    void draw(Ui& ui);

private:
    Floater floater_{{core::canvas_size.x / 2, 0}};
};

/// The pointer in menus. Drawn only while the mouse was the last thing touched.
void draw_pointer(Ui& ui);

/// `spread` runs from 0 at rest to 1 just after a shot.
void draw_crosshair(Ui& ui, core::Vec2 at, double spread = 0);

} // namespace meatslicer::view
