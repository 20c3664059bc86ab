#pragma once

#include "meatslicer/platform/painter.hpp"
#include "meatslicer/sim/content.hpp"
#include "meatslicer/view/world/standing.hpp"

#include <memory>
#include <optional>

namespace meatslicer::sim {
struct Content;
class Events;
struct World;
} // namespace meatslicer::sim

namespace meatslicer::view {

/// Animates and draws the room's boss, its tells, and the pieces that come off it.
class BossView {
public:
    /// Seconds for which a dead boss stays on its feet before it comes apart.
    static constexpr double throes_time = 0.7;

    explicit BossView(const platform::Sprites& sprites);
    ~BossView();

    /// Forgets all motion and stands the world's boss, if it has one, at rest. For a new run, a loaded one or a seek.
    void enter(const sim::World& world);
    /// Once after each step.
    void update(const sim::World& world, const sim::Events& events);

    // `fraction` is how far the frame lies between the last tick but one and the last.

    /// What lies under the actors: its shadow, fallen plates, and its tells in the `hostile` colour.
    void draw_ground(platform::Painter& painter, const sim::World& world, const sim::Content& content, double fraction,
                     platform::Color hostile) const;
    /// Where it stands, until the end of its throes. The box leaves out smoke, flames and the chains of its hooks.
    std::optional<Standing> standing(double fraction) const;
    void draw(platform::Painter& painter, double fraction) const;
    /// What flies off it, over everything that stands.
    void draw_debris(platform::Painter& painter, double fraction) const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace meatslicer::view
