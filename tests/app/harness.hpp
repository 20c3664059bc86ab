#pragma once

#include "meatslicer/app/context.hpp"
#include "meatslicer/platform/image.hpp"
#include "support/paths.hpp"

#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace meatslicer::app {
class App;
} // namespace meatslicer::app

namespace meatslicer::test {

/// The real program with no display, worked through SDL's event queue one frame at a time. One at a time, too.
class Game {
public:
    /// Takes the program's flags. Without `--user-dir` it gets an empty folder. The first frame has been drawn.
    explicit Game(std::vector<std::string> flags = {});
    ~Game();

    app::App& app() { return *app_; }
    app::Context& context();
    const sim::World& world() { return context().run->world(); }
    std::string screen() const;
    bool has_quit() const;
    /// The text and controls of the last frame.
    const view::LayoutLog& layout() const { return layout_; }
    /// Throws if the last frame had no such control.
    core::Rect box_of(std::string_view widget_id) const;
    /// Draws a frame in which no time passes.
    platform::Image picture();
    /// The window starts hidden, which spares the filling of pixels.
    void set_visible(bool visible);

    void frames(int count = 1, double seconds_each = sim::dt);
    /// Lets time pass in the longest frames that lose no ticks.
    void wait(double seconds);
    /// Runs such frames until `done`, and says whether that happened in time.
    bool wait_until(const std::function<bool()>& done, double most_seconds = 10);

    // These only queue an event; the next frame reads it.
    void hold(platform::Control control);
    void release(platform::Control control);
    /// Holds or releases it, unless it is so already.
    void set_held(platform::Control control, bool down);
    void point_at(core::Vec2 canvas_point);
    void tilt(view::Stick stick, core::Vec2 direction);
    void scroll(int notches);

    // These run two frames: one that reads the press, and one of whatever screen follows.
    void tap(platform::Control control);
    void click(core::Vec2 canvas_point);
    void click_on(std::string_view widget_id) { click(box_of(widget_id).centre()); }
    void type(std::string_view text);

private:
    ScratchDir user_dir_;
    view::LayoutLog layout_;
    core::Vec2 pointer_;
    std::unique_ptr<app::App> app_;
};

/// Queues the keys and the mouse that come nearest to what a bot wishes.
void work_keyboard(Game& game, const sim::Input& wish);

} // namespace meatslicer::test
