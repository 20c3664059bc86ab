#pragma once

#include "meatslicer/platform/window.hpp"
#include "platform/input/pads.hpp"

#include <utility>

namespace meatslicer::platform {

/// Folds SDL's events into one FrameInput a frame. It reads nothing but events, so a test can push them.
class InputReader {
public:
    InputReader();
    void begin_frame(double seconds);
    void read(const SDL_Event& event);
    const FrameInput& end_frame(const Letterbox& letterbox, const WindowOptions& options);

    void spend_presses(bool by_a_menu);
    /// The window is about to change its shape under a mouse that has not moved. The pointer keeps its place on the
    /// canvas.
    void pin_pointer();
    /// While the window settles: the place on the canvas to put the system's pointer back to.
    std::optional<core::Vec2> take_warp() { return std::exchange(warp_, std::nullopt); }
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
    void read_wheel(const SDL_MouseWheelEvent& event);
    void place_pointer(const Letterbox& letterbox);
    void read_axis(const SDL_ControllerAxisEvent& event);
    void read_window(const SDL_WindowEvent& event);
    void read_menu();
    /// Lets go of everything and asks for a pause.
    void interrupt();

    FrameInput input_;
    Pads pads_;
    /// In the window's coordinates, if the mouse has said where it is during this frame.
    std::optional<core::Vec2> pointer_;
    core::Rect viewport_;
    std::optional<core::Vec2> warp_;
    /// Seconds for which a change of shape is still expected, and for which the mouse is not believed.
    double pin_left_ = 0;
    double settling_left_ = 0;
    /// Buttons that worked a menu and are still down. They count as held again once that is plainly meant.
    std::vector<Control> spent_;
    double spent_left_ = 0;
    core::Vec2 pointer_when_put_down_;
    std::array<Repeater, 4> repeaters_;
};

} // namespace meatslicer::platform
