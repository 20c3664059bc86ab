#pragma once

#include "app/screens/common.hpp"

// What the papers at the end of a run share: how they are ruled, fed out and stamped.
namespace meatslicer::app {

inline constexpr double dashes_height = 9;
inline constexpr double printing_seconds = 1;

/// A rule, cut from the top of the area.
void draw_dashes(Ui& ui, Rect& area);
/// Every seed gets stripes of its own.
void draw_bar_code(Ui& ui, std::uint64_t seed, Rect box);

/// Paper that is drawn while the result lasts rises from the bottom of the screen, a line at a time. This frame took
/// the screen's age from `before` to `seconds`, and gets the sounds of that stretch.
platform::Painter::Scope feed_paper(Ui& ui, double before, double seconds, bool is_new_best);
/// From 0 to 1, as the stamps come down on the printed paper.
double stamps_pressed(double seconds);
void press_stamp(Ui& ui, Vec2 centre, std::string_view words, Face face, double pressed,
                 platform::Color ink = palette::red_ink);

} // namespace meatslicer::app
