#pragma once

#include "meatslicer/view/world/arena_view.hpp"
#include "price_tags.hpp"
#include "view/world/things/things.hpp"

namespace meatslicer::view::day_shift {

/// From what happened on a site in a tick to what is seen and felt of it, besides what `Things` shows anywhere.
class Happenings {
public:
    /// Keeps the references.
    Happenings(Things& things, Effects& effects, PriceTags& tags) : things_(things), effects_(effects), tags_(tags) {}

    Emphasis update(const sim::World& world, const sim::Content& content, const sim::Events& events);

private:
    /// What is crossing the room, too fast to be seen but for its streak.
    struct Missile {
        int body = 0;
        Vec2 last;
    };

    void show_breakage(const sim::World& world, const sim::Content& content, const sim::Event& event);
    void show_deed(const sim::World& world, const sim::Content& content, const sim::Event& event);
    void show_futile_blow(const sim::World& world, const sim::Event& event);
    void follow_missile(const sim::World& world, const sim::Events& events);

    Things& things_;
    Effects& effects_;
    PriceTags& tags_;
    /// The id of what was in his hands on the last tick, or zero.
    int carried_ = 0;
    std::optional<Missile> missile_;
};

} // namespace meatslicer::view::day_shift
