#pragma once

#include "meatslicer/app/context.hpp"
#include "meatslicer/view/hud/hud.hpp"
#include "meatslicer/view/world/arena_view.hpp"

namespace meatslicer::app {

/// Shows and sounds a world: what a live run and a replay have in common.
class Stage {
public:
    explicit Stage(Context& context);

    /// Forgets whatever was shown before.
    void enter(const sim::World& world, const sim::Content& content);
    void show_tick(const sim::World& world, const sim::Content& content, const sim::Events& events, bool audible);
    void draw(const sim::World& world, const sim::Content& content, double fraction, const storage::RunFlags& flags,
              HudShown hud);

    /// The speed of time for a frame of this length: below 1 just after a boss's death or the player's, and 0 as a
    /// heavy blow lands.
    double pace(double seconds);
    view::ArenaView& arena() { return arena_; }

private:
    std::optional<platform::Control> prompt(Action action, int player) const;
    view::Buttons buttons_of(int player) const;
    view::PaintedControls painted_controls(const sim::World& world) const;

    Context& context_;
    view::ArenaView arena_;
    view::Hud hud_;
    view::PastRuns past_;
    double slow_motion_left_ = 0;
    double hit_stop_left_ = 0;
};

} // namespace meatslicer::app
