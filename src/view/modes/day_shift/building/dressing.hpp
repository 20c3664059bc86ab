#pragma once

#include "meatslicer/sim/content.hpp"
#include "meatslicer/view/ui/fonts.hpp"
#include "view/effects/drawing.hpp"

#include <string>

namespace meatslicer::view::day_shift {

/// A fitting that is in nobody's way: it lies on the floor or hangs on a wall.
class Dressing {
public:
    Dressing(const Sprites& sprites, const sim::day_shift::Fitting& fitting);

    const Rect& area() const { return area_; }
    void draw(Painter& painter, const Fonts& fonts, Color trim, Color light = platform::white) const;

private:
    enum class Kind { plain, hung, flat, run, sign, stencil };

    void draw_run(Painter& painter, Color light) const;
    void draw_words(Painter& painter, const Fonts& fonts, Face face, Color colour) const;

    Kind kind_ = Kind::plain;
    Rect area_;
    Sprite sprite_;
    std::string words_;
};

} // namespace meatslicer::view::day_shift
