#pragma once

#include "meatslicer/view/ui/card.hpp"
#include "view/hud/parts.hpp"

namespace meatslicer::view::hud {

/// Over each hatch that leads to another zone.
void draw_hatch_signs(const HudFrame& frame);

/// The name and the rule of a zone, for a few seconds on arriving in it.
class ZoneTitle {
public:
    void enter(const sim::World& world);
    void update(const sim::World& world);
    void draw(const HudFrame& frame) const;

private:
    sim::ZoneRef zone_;
    double left_ = 0;
};

} // namespace meatslicer::view::hud
