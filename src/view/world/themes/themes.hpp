#pragma once

#include "view/world/room_styles.hpp"

// Warm lamps against cold shadows, or the other way about where the floor itself is warm.
namespace meatslicer::view::themes {

ThemeStyle abattoir();
ThemeStyle plant();
ThemeStyle oxide();
ThemeStyle flesh();
ThemeStyle stockyard();
ThemeStyle kill_floor();
ThemeStyle cold_store();
ThemeStyle smokehouse();
ThemeStyle rendering_plant();
ThemeStyle the_gut();
ThemeStyle front_office();

} // namespace meatslicer::view::themes
