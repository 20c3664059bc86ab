#pragma once

#include "meatslicer/sim/events.hpp"
#include "meatslicer/view/ui/card.hpp"

#include <deque>

namespace meatslicer::view::hud {

struct HudFrame;

struct Note {
    std::string icon;
    std::string title;
    /// Two lines at most are shown.
    std::string detail;
    platform::Color color;
    /// Whose news it is, which a shared run shows.
    int player = sim::nobody;
};

/// On a plate that takes as much of the width of `box` as it needs.
void draw_note(const HudFrame& frame, core::Rect box, const Note& note);

/// The run's news, on the wall beside the north door, which has room for one toast with a detail or two without. The
/// newest show. They age by ticks, so a pause loses none, and one with a detail waits while it is crowded out.
class Toasts {
public:
    void announce_floor(const sim::World& world, const sim::Content& content);
    void update(const sim::World& world, const sim::Content& content, const sim::Events& events);
    bool empty() const { return toasts_.empty(); }
    void draw(const HudFrame& frame) const;

private:
    struct Toast {
        Note note;
        double age = 0;

        bool is_brief() const { return note.detail.empty(); }
        double lifetime() const { return is_brief() ? 1.6 : 3.2; }
    };

    void add(Note note);

    /// Newest first.
    std::deque<Toast> toasts_;
};

} // namespace meatslicer::view::hud
