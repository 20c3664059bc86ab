#pragma once

#include "meatslicer/platform/window.hpp"
#include "platform/input/pads.hpp"

namespace meatslicer::platform {

/// Folds SDL's events into one FrameInput a frame. It reads nothing but events, so a test can push them.
class InputReader {
public:
    void begin_frame(double seconds);
    void read(const SDL_Event& event);
    const FrameInput& end_frame(const Letterbox& letterbox, const WindowOptions& options);

    void spend_presses(bool by_a_menu);
    void rumble(double strength);
    Pads& pads() { return pads_; }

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

    void set_held(Control control, bool down);
    void read_key(const SDL_KeyboardEvent& event);
    void read_motion(const SDL_MouseMotionEvent& event);
    void read_axis(const SDL_ControllerAxisEvent& event);
    void read_window(const SDL_WindowEvent& event);
    void read_menu();
    /// Lets go of everything and asks for a pause.
    void interrupt();

    FrameInput input_;
    Pads pads_;
    /// In the window's coordinates. None until the mouse has moved.
    std::optional<core::Vec2> pointer_;
    core::Vec2 pointer_when_put_down_;
    std::array<Repeater, 4> repeaters_;
};

} // namespace meatslicer::platform
