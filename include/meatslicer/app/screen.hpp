#pragma once

#include <memory>
#include <string_view>
#include <utility>

namespace meatslicer::sim {
struct World;
} // namespace meatslicer::sim

namespace meatslicer::app {

struct Context;
struct Transition;

/// One state of the program. Screens form a stack, and only the top one runs.
class Screen {
public:
    virtual ~Screen() = default;

    /// What `--status` calls it.
    virtual std::string_view name() const = 0;
    /// Reads the frame's input and draws the whole canvas. The next screen starts on the next frame, so no press
    /// reaches two screens.
    virtual Transition frame(Context& context) = 0;
    /// True if nothing moves until the player does. Frames then slow to a few a second, to spare the processor.
    virtual bool rests() const { return false; }
    /// True if the pointer aims: it is then kept in the window, and the screen draws it.
    virtual bool aims() const { return false; }
    /// The world on show, if it is not `Context::run`'s.
    virtual const sim::World* own_world() const { return nullptr; }
};

using ScreenPtr = std::unique_ptr<Screen>;

/// What a screen wants next. `{}` stays.
struct Transition {
    enum class Kind { stay, push, pop, go_to, quit, quit_unsaved };

    Kind kind = Kind::stay;
    ScreenPtr screen;

    explicit operator bool() const { return kind != Kind::stay; }

    /// Opens a screen that will `pop` back to this one.
    static Transition push(ScreenPtr next) { return {Kind::push, std::move(next)}; }
    static Transition pop() { return {Kind::pop, nullptr}; }
    /// Replaces the whole stack.
    static Transition go_to(ScreenPtr next) { return {Kind::go_to, std::move(next)}; }
    /// Leaves for the desktop. A run is suspended first, and the player is asked if that or any other write fails.
    static Transition quit() { return {Kind::quit, nullptr}; }
    static Transition quit_unsaved() { return {Kind::quit_unsaved, nullptr}; }
};

} // namespace meatslicer::app
