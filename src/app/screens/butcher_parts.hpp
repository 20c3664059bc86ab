#pragma once

#include "app/screens/common.hpp"

// What the screens on which butchers are chosen have in common.
namespace meatslicer::app {

/// The portrait, lit from below.
void draw_portrait(Ui& ui, const Rect& stage, const sim::ButcherRow& butcher, platform::Color light, double brightness);

/// The motto, hearts, weapon and rules that the first butcher of `setup` starts with. The type is chosen as if `kept`
/// were taken off the bottom of the area.
void draw_starting_kit(Ui& ui, const sim::Content& content, const sim::RunSetup& setup, Rect area, double kept = 0);

/// The row that many on from this one, going round.
sim::ButcherRef butcher_after(const sim::Content& content, sim::ButcherRef butcher, int steps);
/// -1, 0 or 1.
int sideways_step(const platform::FrameInput& input);
void draw_choice_arrows(Ui& ui, const Rect& row, platform::Color color);

/// "Player 1" for the first.
std::string player_name(int player);
/// A well in the player's colour, or a dull one for a place that is free.
void draw_place(Ui& ui, const Rect& box, int player, bool is_taken);
/// One hint, with the picture that this device has for the control.
void draw_own_hint(Ui& ui, const Rect& row, const platform::FrameInput& device, Key key, PadButton button,
                   std::string_view words);
/// Start, and Enter too if the keyboard is free.
view::Hint join_hint(bool keyboard_is_free, std::string words);

} // namespace meatslicer::app
