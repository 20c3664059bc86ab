#include "meatslicer/platform/window.hpp"

#include "platform/drawing/device.hpp"
#include "platform/drawing/raster.hpp"
#include "platform/drawing/renderer.hpp"
#include "platform/input/input_reader.hpp"
#include "platform/input/shortcut_guard.hpp"
#include "platform/sdl_handle.hpp"

#include <SDL_image.h>

#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

namespace meatslicer::platform {
namespace {

using core::Vec2;

constexpr double finest_resolution = 4;
constexpr SDL_Point smallest_window{320, 240};
/// Of the screen, in each direction. The rest is for the window's frame.
constexpr double first_window_share = 0.95;
constexpr int usual_refresh_rate = 60;
/// A limiter at exactly the refresh rate would fight the display's own wait, and drop frames.
constexpr double vsync_headroom = 1.05;

[[noreturn]] void fail(const std::string& what) {
    throw std::runtime_error(what + ": " + SDL_GetError());
}

bool driver_is(std::string_view name) {
    return name == SDL_GetCurrentVideoDriver();
}

bool has_display() {
    return !driver_is("offscreen") && !driver_is("dummy");
}

/// After this many, the desktop is one that draws no frames.
constexpr int most_polls_for_a_frame = 60;

/// SDL from start to finish.
class Video {
public:
    explicit Video(bool needs_display) {
        SDL_SetHint(SDL_HINT_APP_NAME, "MeatSlicer");
        SDL_SetHint(SDL_HINT_QUIT_ON_LAST_WINDOW_CLOSE, "0");
        SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
        // It would strip the whole desktop of its effects for the sake of one window.
        SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
        const bool is_chosen = SDL_GetHint(SDL_HINT_VIDEODRIVER) != nullptr;
        // With no display SDL 2 turns to `offscreen` by itself, and sdl2-compat only when asked.
        if (SDL_Init(SDL_INIT_VIDEO) != 0 &&
            (is_chosen || !SDL_SetHint(SDL_HINT_VIDEODRIVER, "offscreen") || SDL_Init(SDL_INIT_VIDEO) != 0)) {
            fail("cannot start the display");
        }
        if (needs_display && !has_display() && !is_chosen) {
            SDL_Quit();
            throw std::runtime_error("no display was found: start the game from a desktop, or set DISPLAY");
        }
    }
    ~Video() { SDL_Quit(); }
    Video(const Video&) = delete;
    Video& operator=(const Video&) = delete;
};

/// With no size asked for, the largest whole multiple of the canvas that the screen has room for.
Vec2 opening_size(const WindowSetup& setup) {
    SDL_Rect screen{};
    if (!setup.shrink_to_screen || !has_display() || SDL_GetDisplayUsableBounds(0, &screen) != 0) {
        return setup.size.value_or(core::canvas_size);
    }
    const double room = std::min(screen.w / core::canvas_size.x, screen.h / core::canvas_size.y);
    const Vec2 size = setup.size.value_or(core::canvas_size * std::max(1.0, std::floor(room * first_window_share)));
    // A desktop may maximise a window that opens larger than the screen.
    return {std::min<double>(size.x, screen.w), std::min<double>(size.y, screen.h)};
}

SdlHandle<SDL_Window> open_window(const WindowSetup& setup) {
    const Vec2 size = opening_size(setup);
    const Uint32 flags = SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_HIDDEN;
    SdlHandle<SDL_Window> window(SDL_CreateWindow("MeatSlicer", SDL_WINDOWPOS_UNDEFINED, SDL_WINDOWPOS_UNDEFINED,
                                                  static_cast<int>(size.x), static_cast<int>(size.y), flags));
    if (!window) {
        fail("cannot open a window");
    }

    if (const SdlHandle<SDL_Surface> icon{IMG_Load(to_utf8(setup.icon).c_str())}) {
        SDL_SetWindowIcon(window.get(), icon.get());
    }
    return window;
}

/// Shrinks and moves the window until it lies on its display, frame and all. Says whether that is settled: a desktop
/// adds the frame some time after the window is shown.
bool fit_to_screen(SDL_Window* window) {
    SDL_Rect screen{};
    if (SDL_GetDisplayUsableBounds(std::max(0, SDL_GetWindowDisplayIndex(window)), &screen) != 0) {
        return true;
    }
    int top = 0;
    int left = 0;
    int bottom = 0;
    int right = 0;
    SDL_GetWindowBordersSize(window, &top, &left, &bottom, &right);
    const SDL_Rect room{screen.x + left, screen.y + top, screen.w - left - right, screen.h - top - bottom};
    SDL_Rect place{};
    SDL_GetWindowSize(window, &place.w, &place.h);
    SDL_GetWindowPosition(window, &place.x, &place.y);
    SDL_Rect wanted{.w = std::min(place.w, room.w), .h = std::min(place.h, room.h)};
    wanted.x = std::clamp(place.x, room.x, room.x + room.w - wanted.w);
    wanted.y = std::clamp(place.y, room.y, room.y + room.h - wanted.h);
    if (SDL_RectEquals(&place, &wanted) == SDL_FALSE) {
        SDL_SetWindowSize(window, wanted.w, wanted.h);
        SDL_SetWindowPosition(window, wanted.x, wanted.y);
        return false;
    }
    return top + bottom > 0;
}

std::unique_ptr<Device> open_device(SDL_Window* window, Renderer choice) {
    if (choice == Renderer::gpu || (choice == Renderer::automatic && has_display() && has_hardware_renderer())) {
        if (std::unique_ptr<Device> device = make_gpu_device(window)) {
            return device;
        }
        if (choice == Renderer::gpu) {
            fail("cannot draw with the GPU");
        }
    }
    // Left to itself SDL would show our pixels through OpenGL, even where the system can take them directly.
    if (driver_is("x11") || !has_display()) {
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    }
    return make_cpu_device(window);
}

Letterbox measure(SDL_Window* window, Vec2 pixels, const WindowOptions& options) {
    int width = 1;
    SDL_GetWindowSize(window, &width, nullptr);
    return Letterbox::fit(pixels, pixels.x / std::max(width, 1), options.whole_number_scaling);
}

Tier tier_for(const WindowOptions& options) {
    return options.hd ? Tier::hd : Tier::sd;
}

double resolution_for(const WindowOptions& options, const Letterbox& letterbox) {
    return options.hd ? std::clamp(letterbox.scale(), 1.0, finest_resolution) : 1;
}

} // namespace

struct Window::State {
    State(const WindowSetup& setup, const Sprites& sprites)
        : video(setup.needs_display), window(open_window(setup)), options(setup.options) {
        std::unique_ptr<Device> device = open_device(window.get(), setup.renderer);
        device->set_vsync(options.vsync);
        // Only now, since SDL forgets it when a renderer remakes the window.
        SDL_SetWindowMinimumSize(window.get(), smallest_window.x, smallest_window.y);
        if (setup.shrink_to_screen && has_display()) {
            polls_to_fit = most_polls_for_a_frame;
        }
        SDL_ShowWindow(window.get());
        apply_fullscreen();
        letterbox = measure(window.get(), device->output_size(), options);
        canvas.emplace(std::move(device), sprites, tier_for(options), resolution_for(options, letterbox));
        SDL_StopTextInput();
    }

    void apply_fullscreen() const {
        SDL_SetWindowFullscreen(window.get(), options.fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    }

    bool has_flag(Uint32 flags) const { return (SDL_GetWindowFlags(window.get()) & flags) != 0; }

    void handle(const SDL_Event& event) {
        close_requested =
            close_requested || (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_CLOSE);
        switch (event.type) {
        case SDL_QUIT: must_quit = true; break;
        case SDL_RENDER_TARGETS_RESET:
        case SDL_RENDER_DEVICE_RESET: canvas->recover(event.type == SDL_RENDER_DEVICE_RESET); break;
        case SDL_DROPFILE: dropped_file = path_from_utf8(SdlHandle<char>(event.drop.file).get()); break;
        case SDL_DROPTEXT: SDL_free(event.drop.file); break;
        default: reader.read(event); break;
        }
    }

    Video video;
    SdlHandle<SDL_Window> window;
    WindowOptions options;
    Letterbox letterbox;
    std::optional<Canvas> canvas;
    InputReader reader;
    std::vector<SDL_Event> injected;
    std::optional<std::filesystem::path> dropped_file;
    bool close_requested = false;
    bool must_quit = false;
    int polls_to_fit = 0;
    bool has_polled = false;
    bool is_hands_on = false;
    ShortcutGuard shortcuts;
};

Window::Window(const WindowSetup& setup, const Sprites& sprites) : state_(std::make_unique<State>(setup, sprites)) {}

Window::~Window() = default;

void Window::set_options(const WindowOptions& options) {
    const WindowOptions before = std::exchange(state_->options, options);
    if (options.fullscreen != before.fullscreen || options.whole_number_scaling != before.whole_number_scaling) {
        state_->reader.pin_pointer();
    }
    if (options.fullscreen != before.fullscreen) {
        state_->apply_fullscreen();
    }
    if (options.vsync != before.vsync) {
        canvas().device().set_vsync(options.vsync);
    }
}

const FrameInput& Window::poll(double seconds) {
    State& state = *state_;
    if (std::exchange(state.has_polled, true)) {
        state.reader.pads().start();
    }
    state.reader.begin_frame(seconds);
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        state.handle(event);
    }
    for (const SDL_Event& event : std::exchange(state.injected, {})) {
        state.handle(event);
    }
    if (state.polls_to_fit > 0 && !state.options.fullscreen) {
        state.polls_to_fit = fit_to_screen(state.window.get()) ? 0 : state.polls_to_fit - 1;
    }
    state.letterbox = measure(state.window.get(), canvas().device().output_size(), state.options);
    canvas().set_quality(tier_for(state.options), resolution_for(state.options, state.letterbox));
    state.reader.end_frame(state.letterbox, state.options.dead_zones);
    const FrameInput& input = devices().merged;
    if (const std::optional<Vec2> place = state.reader.take_warp()) {
        const Vec2 point = state.letterbox.to_window(*place);
        SDL_WarpMouseInWindow(state.window.get(), static_cast<int>(std::lround(point.x)),
                              static_cast<int>(std::lround(point.y)));
    }
    // The game draws its own pointer, but cannot over the letterbox.
    const bool over_canvas = core::Rect{0, 0, core::canvas_size.x, core::canvas_size.y}.contains(input.pointer);
    SDL_ShowCursor(over_canvas ? SDL_DISABLE : SDL_ENABLE);
    return input;
}

const Devices& Window::devices() const {
    return state_->reader.devices();
}

void Window::inject(const SDL_Event& event) {
    state_->injected.push_back(event);
}

void Window::wait_for_event(double most_seconds) {
    // With pads open SDL's own wait wakes a thousand times a second.
    constexpr Uint32 nap_milliseconds = 10;
    const Uint64 deadline = SDL_GetTicks64() + static_cast<Uint64>(std::max(0.0, most_seconds) * 1000);
    for (SDL_PumpEvents(); !SDL_HasEvents(SDL_QUIT, SDL_RENDER_DEVICE_RESET) && SDL_GetTicks64() < deadline;
         SDL_PumpEvents()) {
        SDL_Delay(nap_milliseconds);
    }
}

void Window::spend_presses(bool by_a_menu) {
    state_->reader.spend_presses(by_a_menu);
}

bool Window::take_close_request() {
    return std::exchange(state_->close_requested, false);
}

bool Window::must_quit() const {
    return state_->must_quit;
}

std::optional<std::filesystem::path> Window::take_dropped_file() {
    return std::exchange(state_->dropped_file, std::nullopt);
}

Canvas& Window::canvas() {
    return *state_->canvas;
}

void Window::present() {
    canvas().device().present(canvas().texture(), state_->letterbox.viewport);
}

Image Window::capture() {
    const core::Rect& viewport = state_->letterbox.viewport;
    Bitmap picture(static_cast<int>(viewport.width()), static_cast<int>(viewport.height()));
    scale_sharply(canvas().device().read(canvas().texture()), picture);
    const Vec2 size = canvas().device().output_size();
    Bitmap whole(static_cast<int>(std::max(size.x, viewport.right)),
                 static_cast<int>(std::max(size.y, viewport.bottom)));
    for (int y = 0; y < picture.height; ++y) {
        std::copy_n(picture.row(y), picture.width,
                    whole.row(y + static_cast<int>(viewport.top)) + static_cast<int>(viewport.left));
    }
    return to_opaque_image(whole);
}

void Window::set_text_input(bool on) {
    if (on != (SDL_IsTextInputActive() == SDL_TRUE)) {
        on ? SDL_StartTextInput() : SDL_StopTextInput();
    }
}

void Window::set_hands_on(bool on) {
    if (std::exchange(state_->is_hands_on, on) != on) {
        SDL_SetWindowMouseGrab(state_->window.get(), on ? SDL_TRUE : SDL_FALSE);
        state_->shortcuts.block(on);
    }
}

void Window::keep_screen_awake(bool awake) {
    awake ? SDL_DisableScreenSaver() : SDL_EnableScreenSaver();
}

void Window::set_dead_zones(DeviceId device, std::optional<DeadZones> zones) {
    if (Pad* pad = state_->reader.pads().find(device)) {
        pad->dead_zones = zones;
    }
}

void Window::rumble(DeviceId device, double strength) {
    if (const Pad* pad = state_->reader.pads().find(device)) {
        pad->rumble(strength);
    }
}

const Letterbox& Window::letterbox() const {
    return state_->letterbox;
}

std::optional<Vec2> Window::windowed_size() const {
    if (state_->options.fullscreen || state_->has_flag(SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MAXIMIZED)) {
        return std::nullopt;
    }
    int width = 0;
    int height = 0;
    SDL_GetWindowSize(state_->window.get(), &width, &height);
    return Vec2{1.0 * width, 1.0 * height};
}

bool Window::is_on_a_display() const {
    return has_display();
}

bool Window::is_minimised() const {
    return state_->has_flag(SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN);
}

double Window::natural_frame_rate() const {
    SDL_DisplayMode mode{};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(state_->window.get()), &mode);
    const double rate = mode.refresh_rate > 0 ? mode.refresh_rate : usual_refresh_rate;
    return state_->options.vsync && renderer_name() == "gpu" ? rate * vsync_headroom : rate;
}

std::string_view Window::renderer_name() const {
    return state_->canvas->device().name();
}

} // namespace meatslicer::platform
