#pragma once

#include "view/modes/day_shift/building/building.hpp"
#include "worker_figure.hpp"

namespace meatslicer::view::day_shift {

/// Draws all that stands on a site from the back to the front. The butcher, and any thing that is lost behind
/// another, shows through.
class SiteUprights {
public:
    /// Keeps the references.
    SiteUprights(const Building& building, const Things& things, WorkerFigure& worker, const Fonts& fonts)
        : building_(building), things_(things), worker_(worker), fonts_(fonts) {}

    /// Finds what the one key and a blow would come to.
    void update(const sim::World& world, const sim::Content& content);
    void draw(const ArenaFrame& frame);

private:
    void list(const ArenaFrame& frame);
    void draw_body(const ArenaFrame& frame, const sim::Body& body, double rim = 0) const;
    /// The largest share of its picture that any one before it covers.
    double cover_of(const ArenaFrame& frame, std::size_t place) const;

    const Building& building_;
    const Things& things_;
    WorkerFigure& worker_;
    const Fonts& fonts_;
    /// From the back.
    std::vector<Standing> standing_;
    // Ids of bodies.
    int offered_ = 0;
    std::vector<int> targets_;
};

} // namespace meatslicer::view::day_shift
