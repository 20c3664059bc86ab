#include "app/modes/mode_screens.hpp"

namespace meatslicer::app {

ScreenPtr ModeScreens::make_choice(const Context& context, sim::ModeRef mode) const {
    return make_mode_choice(context, mode);
}

ScreenPtr ModeScreens::make_pause(const Context& context) const {
    return make_build_pause(context);
}

ScreenPtr ModeScreens::make_ending(const Context& context) const {
    return make_receipt_screen(context);
}

ScreenPtr make_pause(Context& context) {
    context.run->save();
    return screens_of(*context.run).make_pause(context);
}

ScreenPtr make_game_over(Context& context) {
    return screens_of(*context.run).make_ending(context);
}

} // namespace meatslicer::app
