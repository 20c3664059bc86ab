#pragma once

#include "meatslicer/core/fields.hpp"
#include "meatslicer/platform/canvas.hpp"
#include "meatslicer/platform/devices.hpp"
#include "meatslicer/platform/letterbox.hpp"

#include <filesystem>
#include <memory>
#include <optional>
#include <string_view>

union SDL_Event;

namespace meatslicer::platform {

MEATSLICER_ENUM(Renderer, automatic, gpu, cpu)

/// How much of each stick's tilt is ignored.
struct DeadZones {
    double move = 0.2;
    double aim = 0.2;

    friend bool operator==(const DeadZones&, const DeadZones&) = default;
};

/// What the player may change while the window is open.
struct WindowOptions {
    bool hd = false;
    bool fullscreen = false;
    bool whole_number_scaling = false;
    bool vsync = true;
    DeadZones dead_zones;

    friend bool operator==(const WindowOptions&, const WindowOptions&) = default;
};

struct WindowSetup {
    /// None for a size that suits the screen.
    std::optional<core::Vec2> size;
    /// For a size that was saved on what may have been a larger screen.
    bool shrink_to_screen = true;
    /// Refuse to open where nobody could see it, unless SDL_VIDEODRIVER asks for that.
    bool needs_display = true;
    Renderer renderer = Renderer::automatic;
    std::filesystem::path icon;
    WindowOptions options;
};

/// The game's one window, with the canvas in it and the devices that work it.
class Window {
public:
    /// Throws std::runtime_error with a sentence for the player.
    Window(const WindowSetup& setup, const Sprites& sprites);
    ~Window();

    void set_options(const WindowOptions& options);
    /// Drains the event queue. `seconds` is the time since the last call.
    const FrameInput& poll(double seconds);
    /// What the last poll found. The reference lasts as long as the window.
    const Devices& devices() const;
    /// Hands the next poll an event past SDL's queue, in which sdl2-compat mangles a pushed text, file or wheel.
    void inject(const SDL_Event& event);
    /// Returns early when there is an event.
    void wait_for_event(double most_seconds);
    /// For a change of screen: held directions stop repeating, and a button that was pressed to confirm is let go
    /// unless it stays down for longer than a click.
    void spend_presses(bool by_a_menu);

    /// The player has closed the window, and may be asked a question first.
    bool take_close_request();
    /// The system is ending the game, and nobody can be asked.
    bool must_quit() const;
    std::optional<std::filesystem::path> take_dropped_file();

    Canvas& canvas();
    void present();
    /// The last frame as the window shows it, letterbox included.
    Image capture();

    void set_text_input(bool on);
    /// While someone plays, the pointer stays in the window and Shift raises none of the system's prompts.
    void set_hands_on(bool on);
    void keep_screen_awake(bool awake);
    /// For one pad's own input. With none it has those of the options.
    void set_dead_zones(DeviceId device, std::optional<DeadZones> zones);
    /// Shakes the device, if it is a pad. `strength` runs from 0 to 1.
    void rumble(DeviceId device, double strength);

    const Letterbox& letterbox() const;
    /// The size to open at next time. None while the window fills the screen.
    std::optional<core::Vec2> windowed_size() const;
    /// False under SDL's `dummy` and `offscreen` drivers.
    bool is_on_a_display() const;
    bool is_minimised() const;
    /// The frame rate that suits the display.
    double natural_frame_rate() const;
    std::string_view renderer_name() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace meatslicer::platform
