#pragma once

#include "meatslicer/sim/events.hpp"
#include "meatslicer/view/ui/card.hpp"

#include <deque>

namespace meatslicer::view::hud {

/// The run's news, at the top centre. It ages by ticks, so a pause loses none of it.
class Toasts {
public:
    void announce_floor(const sim::World& world, const sim::Content& content);
    void update(const sim::World& world, const sim::Content& content, const sim::Events& events);
    /// Returns where they lie.
    std::vector<core::Rect> draw(Ui& ui) const;

private:
    struct Toast {
        std::string icon;
        std::string title;
        std::string detail;
        platform::Color color;
        double age = 0;
    };

    void hear(const sim::World& world, const sim::Content& content, const sim::Event& event);
    void hear_pickup(const sim::ModeRow& mode, const sim::Content& content, const sim::Event& event);
    void add(std::string title, std::string detail, platform::Color color, std::string icon = {});
    void add(const Card& card, std::string_view suffix = {});
    static double lifetime(const Toast& toast);

    std::deque<Toast> toasts_;
};

} // namespace meatslicer::view::hud
