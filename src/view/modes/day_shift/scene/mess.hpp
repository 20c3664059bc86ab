#pragma once

#include "site_floor.hpp"
#include "view/world/things/things.hpp"

#include <set>

namespace meatslicer::view::day_shift {

/// Keeps the floor as dirty as the rules say: a wreck for each heap of debris, and a puddle for each spill. Footprints
/// and skid marks are only for show.
class Mess {
public:
    /// Keeps the references.
    Mess(SiteFloor& floor, Things& things, Effects& effects) : floor_(floor), things_(things), effects_(effects) {}

    void enter(const sim::World& world, const sim::Content& content);
    void update(const sim::World& world, const sim::Content& content, const sim::Events& events,
                const Things::Settled& settled);

private:
    void follow_debris(const sim::World& world, const sim::Content& content);
    void suck_up(const sim::World& world, int debris);
    void tread(const sim::World& world);
    void skid(const sim::Body& chair, Vec2 facing);

    SiteFloor& floor_;
    Things& things_;
    Effects& effects_;
    /// The ids of the debris that is shown.
    std::set<int> shown_;
    double stride_ = 0;
    int steps_ = 0;
    int wet_steps_ = 0;
    Color juice_;
};

} // namespace meatslicer::view::day_shift
