#pragma once

#include "view/modes/day_shift/hud/site_frame.hpp"

namespace meatslicer::view::site_hud {

/// The site from above, in the top right corner. It is drawn from the site's walls and not from the room's props, one
/// of which is the shredder.
class SitePlan {
public:
    SitePlan(const sim::SiteRow& site, const sim::Content& content);

    void draw(const SiteFrame& frame) const;

private:
    std::vector<Rect> walls_;
    std::vector<Rect> glass_;
};

} // namespace meatslicer::view::site_hud
