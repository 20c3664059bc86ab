#pragma once

#include "app/screens/common.hpp"

// What the draft for one and the draft for a party have in common.
namespace meatslicer::app {

/// A hand of cards for each who is present, all chosen from at once.
ScreenPtr make_party_draft();

/// Thins the draft while a button is held, so that the room can be seen.
class Peek {
public:
    static bool is_held(const platform::FrameInput& input);
    /// Once a frame. Fades whatever is drawn while the result lasts.
    platform::Painter::Scope thin(Ui& ui, bool held);

private:
    double share_ = 0;
};

/// The rail with its sign. It cuts a place for the reminder of `Peek` from the row's right end.
void draw_draft_heading(Ui& ui, Rect row);
/// "Level 5", or "3 to pick" when more than one draft is owed.
std::string draft_standing(const sim::Player& player);
/// Random Cut and Reroll.
sim::Choice offer_draft_buttons(Menu& menu, const sim::Player& player, const Rect& random, const Rect& reroll);
Transition pause_if_asked(Context& context);

} // namespace meatslicer::app
