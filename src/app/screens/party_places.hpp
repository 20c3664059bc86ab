#pragma once

#include "app/screens/common.hpp"

// The columns of the party screen. Each is one place in the run, drawn for what is going on in it.
namespace meatslicer::app {

/// Someone who has asked for a place, and has not joined yet.
struct Newcomer {
    platform::DeviceId device = platform::keyboard_and_mouse;
    sim::ButcherRef butcher;
    /// They have chosen, and wait to be let in.
    bool is_ready = false;
};

enum class SeatChoice { none, resume, change_device, go_on_without, leave };

/// A player's buttons and own settings, for a `menu` that has begun. `awaited` is a player who has no device.
SeatChoice work_seat(Context& context, Menu& menu, const Rect& box, int player, std::optional<int> awaited,
                     std::string_view resume_label);

/// A player whose device is not known. The next press on a free one goes to the one who `is_asked`.
void draw_awaited_place(Context& context, const Rect& box, int player, bool is_asked, std::string_view why);
void draw_newcomer(Context& context, const Rect& box, int player, const Newcomer& newcomer, bool may_move);
void draw_free_place(Context& context, const Rect& box, int player, const view::Hint& hint);

} // namespace meatslicer::app
