#pragma once

#include "meatslicer/view/ui/fonts.hpp"
#include "view/effects/arena_frame.hpp"

#include <vector>

namespace meatslicer::view::day_shift {

/// Sums that float up from what breaks. Those close together in place and time are one running total.
class PriceTags {
public:
    static constexpr std::size_t capacity = 10;

    struct Tag {
        Vec2 position;
        /// Below zero it is owed.
        int pounds = 0;
        double litres = 0;
        /// Since it last grew.
        double quiet = 0;
        double age = 0;
    };

    void add(const Tag& tag);
    void update();
    void draw(const ArenaFrame& frame, const Fonts& fonts) const;

    const std::vector<Tag>& tags() const { return tags_; }

private:
    std::vector<Tag> tags_;
};

} // namespace meatslicer::view::day_shift
