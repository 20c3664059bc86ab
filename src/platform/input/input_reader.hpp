#pragma once

#include "meatslicer/platform/window.hpp"
#include "platform/input/pads.hpp"

#include <utility>

namespace meatslicer::platform {

/// Folds SDL's events into one frame of each device, and of all together. It reads nothing but events, so a test can
/// push them.
class InputReader {
public:
    InputReader();
    void begin_frame(double seconds);
    void read(const SDL_Event& event);
    /// `dead_zones` are for the merged input, and for a pad that has none of its own.
    void end_frame(const Letterbox& letterbox, DeadZones dead_zones);
    const Devices& devices() const { return devices_; }

    void spend_presses(bool by_a_menu);
    /// The window is about to change its shape under a mouse that has not moved. The pointer keeps its place on the
    /// canvas.
    void pin_pointer();
    /// While the window settles: the place on the canvas to put the system's pointer back to.
    std::optional<core::Vec2> take_warp() { return std::exchange(warp_, std::nullopt); }
    Pads& pads() { return pads_; }

private:
    template <class Action>
    void for_all(Action action);
    /// For a key or a button of the mouse.
    void set_held(Control control, bool down);
    void read_key(const SDL_KeyboardEvent& event);
    void read_motion(const SDL_MouseMotionEvent& event);
    void read_wheel(const SDL_MouseWheelEvent& event);
    void place_pointer(const Letterbox& letterbox);
    void read_axis(const SDL_ControllerAxisEvent& event);
    void read_window(const SDL_WindowEvent& event);
    void read_button(const SDL_ControllerButtonEvent& event);
    void finish_keyboard();

    Devices devices_;
    ButtonState merged_;
    ButtonState keyboard_;
    Pads pads_;
    /// In the window's coordinates, if the mouse has said where it is during this frame.
    std::optional<core::Vec2> pointer_;
    core::Rect viewport_;
    std::optional<core::Vec2> warp_;
    /// Seconds for which a change of shape is still expected, and for which the mouse is not believed.
    double pin_left_ = 0;
    double settling_left_ = 0;
    core::Vec2 pointer_when_put_down_;
};

} // namespace meatslicer::platform
