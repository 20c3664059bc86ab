#pragma once

#include "actor_frame.hpp"
#include "meatslicer/sim/events.hpp"

namespace meatslicer::view {

/// Enemies between the killing blow and the floor, where each is left as a stain.
class DyingEnemies {
public:
    void update(const sim::Events& events);
    void draw(const ActorFrame& frame) const;

private:
    struct Fall {
        sim::Event death;
        bool flashes = true;
        double age = 0;
    };

    std::vector<Fall> falls_;
};

} // namespace meatslicer::view
