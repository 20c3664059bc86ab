#include "app/harness.hpp"

#include "meatslicer/app/app.hpp"
#include "meatslicer/core/text.hpp"

#include <SDL.h>

#include <algorithm>
#include <cmath>
#include <stdexcept>

namespace meatslicer::test {
namespace {

using platform::Control;
using platform::DeviceKind;
using platform::PadButton;

/// No real pad has this id.
constexpr SDL_JoystickID test_pad = 1000;
constexpr double longest_lossless_frame = 6 * sim::dt;

void push_axis(SDL_GameControllerAxis axis, double value) {
    SDL_Event event{.caxis = {.type = SDL_CONTROLLERAXISMOTION,
                              .which = test_pad,
                              .axis = static_cast<Uint8>(axis),
                              .value = static_cast<Sint16>(value * SDL_JOYSTICK_AXIS_MAX)}};
    SDL_PushEvent(&event);
}

void push_control(Control control, bool down, core::Vec2 pointer) {
    SDL_Event event{};
    const auto code = static_cast<Uint8>(control.code);
    if (control == PadButton::left_trigger || control == PadButton::right_trigger) {
        push_axis(control == PadButton::left_trigger ? SDL_CONTROLLER_AXIS_TRIGGERLEFT
                                                     : SDL_CONTROLLER_AXIS_TRIGGERRIGHT,
                  down ? 1 : 0);
        return;
    }
    if (control.device == DeviceKind::keyboard) {
        event.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP, .keysym = {static_cast<SDL_Scancode>(control.code)}};
    } else if (control.device == DeviceKind::mouse) {
        event.button = {.type = down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                        .button = code,
                        .x = static_cast<Sint32>(pointer.x),
                        .y = static_cast<Sint32>(pointer.y)};
    } else {
        event.cbutton = {
            .type = down ? SDL_CONTROLLERBUTTONDOWN : SDL_CONTROLLERBUTTONUP, .which = test_pad, .button = code};
    }
    SDL_PushEvent(&event);
}

} // namespace

Game::Game(std::vector<std::string> flags) {
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 0);
    flags.insert(flags.begin(), {"--user-dir", user_dir_.path().string()});
    app_ = std::make_unique<app::App>(app::parse_options(flags, "test"), source_dir());
    context().ui.keep_log(&layout_);
    set_visible(false);
    frames();
}

Game::~Game() = default;

app::Context& Game::context() {
    return app_->context();
}

std::string Game::screen() const {
    return std::string(app_->screen().name());
}

bool Game::has_quit() const {
    return app_->has_quit();
}

core::Rect Game::box_of(std::string_view widget_id) const {
    const auto widget = std::ranges::find(layout_.widgets, widget_id, &view::LayoutLog::Widget::id);
    if (widget == layout_.widgets.end()) {
        throw std::runtime_error(screen() + " has no control " + std::string(widget_id));
    }
    return widget->box;
}

platform::Image Game::picture() {
    set_visible(true);
    frames(1, 0);
    set_visible(false);
    return app_->window().capture();
}

void Game::set_visible(bool visible) {
    // Window ids start again from 1 each time that SDL does, or in later versions count on.
    for (Uint32 id = 1; id < 10'000; ++id) {
        if (SDL_Window* window = SDL_GetWindowFromID(id)) {
            visible ? SDL_ShowWindow(window) : SDL_HideWindow(window);
            // On sdl2-compat hiding also takes the focus, which would pause the game.
            SDL_PumpEvents();
            SDL_FlushEvent(SDL_WINDOWEVENT);
            return;
        }
    }
}

void Game::frames(int count, double seconds_each) {
    for (int frame = 0; frame < count; ++frame) {
        app_->frame(seconds_each);
    }
}

void Game::wait(double seconds) {
    const int count = static_cast<int>(std::ceil(seconds / longest_lossless_frame));
    frames(count, seconds / count);
}

bool Game::wait_until(const std::function<bool()>& done, double most_seconds) {
    for (int frame = 0; frame * longest_lossless_frame < most_seconds && !done(); ++frame) {
        frames(1, longest_lossless_frame);
    }
    return done();
}

void Game::hold(Control control) {
    push_control(control, true, pointer_);
}

void Game::release(Control control) {
    push_control(control, false, pointer_);
}

void Game::set_held(Control control, bool down) {
    if (down != context().ui.input().held(control)) {
        push_control(control, down, pointer_);
    }
}

void Game::point_at(core::Vec2 canvas_point) {
    const core::Vec2 exact = app_->window().letterbox().to_window(canvas_point);
    pointer_ = {std::round(exact.x), std::round(exact.y)};
    SDL_Event event{.motion = {.type = SDL_MOUSEMOTION,
                               .x = static_cast<Sint32>(pointer_.x),
                               .y = static_cast<Sint32>(pointer_.y)}};
    SDL_PushEvent(&event);
}

void Game::tilt(view::Stick stick, core::Vec2 direction) {
    const bool left = stick == view::Stick::left;
    push_axis(left ? SDL_CONTROLLER_AXIS_LEFTX : SDL_CONTROLLER_AXIS_RIGHTX, direction.x);
    push_axis(left ? SDL_CONTROLLER_AXIS_LEFTY : SDL_CONTROLLER_AXIS_RIGHTY, direction.y);
}

void Game::scroll(int notches) {
    SDL_Event event{.wheel = {.type = SDL_MOUSEWHEEL, .y = notches}};
    app_->window().inject(event);
}

void Game::tap(Control control) {
    hold(control);
    frames();
    release(control);
    frames();
}

void Game::click(core::Vec2 canvas_point) {
    point_at(canvas_point);
    tap(platform::MouseButton::left);
}

void Game::type(std::string_view text) {
    // As with a real keyboard, no text arrives unless a field asked for it.
    while (!text.empty() && SDL_IsTextInputActive() == SDL_TRUE) {
        const std::string_view before = text;
        core::take_letter(text);
        SDL_Event event{.text = {.type = SDL_TEXTINPUT}};
        before.copy(event.text.text, before.size() - text.size());
        app_->window().inject(event);
    }
    frames(2);
}

void work_keyboard(Game& game, const sim::Input& wish) {
    using platform::Key;
    const int threshold = std::max(std::abs(wish.move_x), std::abs(wish.move_y)) * 2 / 5;
    game.set_held(Key::w, wish.move_y < -threshold);
    game.set_held(Key::s, wish.move_y > threshold);
    game.set_held(Key::a, wish.move_x < -threshold);
    game.set_held(Key::d, wish.move_x > threshold);
    game.point_at(core::Vec2{1.0 * wish.aim_x, 1.0 * wish.aim_y} - game.world().camera.position);
    game.set_held(platform::MouseButton::left, wish.fire);
    game.set_held(Key::left_shift, wish.dash);
    game.set_held(Key::r, wish.swap);
    game.set_held(Key::space, wish.use);
    game.set_held(Key::f, wish.search && !game.context().ui.input().held(Key::f));
}

} // namespace meatslicer::test
