#pragma once

#include "app/screens/common.hpp"

#include <functional>

namespace meatslicer::app {

/// What every pause has: the buttons, the jukebox and the sliders. Its screen draws the two sheets beside them.
class PauseMenu {
public:
    static constexpr Rect small_sheet{6, 414, 282, 614};
    static constexpr Rect large_sheet{286, 4, 954, 614};
    static constexpr Rect hints_row{4, 616, 956, 638};

    /// Where a button leads. It may end the run, so it is called once all is drawn.
    using Move = std::function<Transition(Context&)>;
    struct Button {
        std::string_view label;
        view::ButtonStyle style;
        Move move;
    };

    /// Starts the frame, and darkens the room. Draw while what it returns lasts.
    Menu::Entrance begin(Context& context);
    /// `own` goes among the buttons, and the manual ticks what `player` holds. Empty unless one was pressed.
    Move work(Context& context, const Button& own, int player = 0);
    /// For the keys that work the sound and the HUD from anywhere on the screen.
    static void add_key_hints(const Context& context, std::vector<view::Hint>& hints);

    Menu& menu() { return menu_; }

private:
    Move offer_buttons(Context& context, Rect& column, const Button& own, int player);

    Menu menu_;
    bool on_a_button_ = true;
    /// Left or right, when it is for the jukebox.
    int sideways_ = 0;
};

bool asks_to_resume(const Context& context, const platform::FrameInput& input);

} // namespace meatslicer::app
