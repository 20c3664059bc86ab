#pragma once

#include "meatslicer/platform/painter.hpp"
#include "meatslicer/view/effects/arena_options.hpp"
#include "meatslicer/view/world/painted_controls.hpp"

#include <memory>

namespace meatslicer::sim {
struct Content;
class Events;
struct World;
} // namespace meatslicer::sim

namespace meatslicer::view {

struct ArenaCounts {
    /// The real time that the latest `update` took.
    double update_ms = 0;
    int particles = 0;
    /// In the present room.
    int stains = 0;
    /// The player's shots that the latest frame showed, after thinning.
    int shots_drawn = 0;
};

/// What a tick's picture asks of the clock and the pad.
struct Emphasis {
    /// Real seconds for which it should stand still.
    double hit_stop = 0;
    bool slow_motion = false;
    /// From 0 to 1, for the first player.
    double rumble = 0;
};

class ModeScene;

/// Draws everything under the HUD, and owns all that is only for show: particles, stains, shake, doors in motion.
/// A mode may bring a scene of its own, which then does all of that.
class ArenaView {
public:
    /// Keeps a reference to `sprites`.
    explicit ArenaView(const platform::Sprites& sprites);
    ~ArenaView();

    /// Forgets the past. For a new run, a continued one, a scene or a seek.
    void enter(const sim::World& world, const sim::Content& content);
    /// Once after each step, in every phase.
    Emphasis update(const sim::World& world, const sim::Content& content, const sim::Events& events);
    /// Covers the canvas. `fraction` is how far the frame lies between the last tick but one and the last.
    void draw(platform::Painter& painter, const sim::World& world, const sim::Content& content, double fraction,
              const ArenaOptions& options = {}, const PaintedControls& controls = {});

    /// Spills the blood of that many kills over the present room, for staged scenes.
    void soak(const sim::World& world, int kills);

    ArenaCounts counts() const;

private:
    struct State;

    bool has_entered() const;

    std::unique_ptr<State> state_;
    std::unique_ptr<ModeScene> scene_;
};

} // namespace meatslicer::view
