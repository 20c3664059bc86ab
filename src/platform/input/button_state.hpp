#pragma once

#include "meatslicer/platform/input.hpp"

#include <array>

namespace meatslicer::platform {

/// Keeps the held controls, the presses and the menu's keys of a FrameInput: one device's, or all of them together.
class ButtonState {
public:
    void begin_frame(double seconds);
    void set_held(Control control, bool down);
    /// `pull` runs from 0 to 1.
    void pull_trigger(PadButton trigger, double pull);
    /// Once the sticks are set.
    void read_menu();
    /// Lets go of everything and asks for a pause.
    void interrupt();
    void spend_presses(bool by_a_menu);

    FrameInput input;

private:
    /// Turns a held direction into a press, a wait and then quick repeats.
    class Repeater {
    public:
        bool fires(bool pressed, bool held, double seconds);
        void stop() { repeating_ = false; }

    private:
        bool was_held_ = false;
        bool repeating_ = false;
        double wait_ = 0;
    };

    /// A button that confirms, and has not been down for longer than a click.
    struct Click {
        Control control;
        double seconds_left;
        /// It worked a menu, so it does not count as held until that is plainly meant.
        bool is_spent = false;
    };

    std::vector<Click> clicks_;
    std::array<Repeater, 4> repeaters_;
};

} // namespace meatslicer::platform
