#pragma once

#include "meatslicer/platform/painter.hpp"

// What tells the players of a shared run apart. `player` is a place in `World::players`.
namespace meatslicer::view {

class Ui;

/// Gold, jade, vermilion and ice: apart from each other and from both hues of threat, whatever the eye.
platform::Color colour_of_player(int player);

/// A triangle, a disc, a square or a star, in the player's colour and an ink outline, about `size` across.
void draw_player_mark(Ui& ui, int player, core::Vec2 centre, double size);
void draw_player_mark(platform::Painter& painter, int player, core::Vec2 centre, double size);

/// The same shape with nothing inside it. `size` is its width and height.
void draw_player_outline(platform::Painter& painter, int player, core::Vec2 centre, core::Vec2 size, double width);
/// An oval in the player's colour, to lie on the floor about something of theirs.
void draw_player_ring(platform::Painter& painter, int player, core::Vec2 centre, core::Vec2 size, double width);

} // namespace meatslicer::view
