#pragma once

#include "meatslicer/sim/events.hpp"
#include "meatslicer/sim/queries.hpp"

#include <memory>

namespace meatslicer::view {
namespace hud {
struct HudFrame;
}

/// The work in hand, over the middle of the screen. It shows only while the butcher sits, and as it eases out.
class CloseUp {
public:
    CloseUp();
    ~CloseUp();

    /// After each step.
    void update(const sim::World& world, const sim::Content& content, const sim::Events& events);
    void draw(const hud::HudFrame& frame) const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace meatslicer::view
