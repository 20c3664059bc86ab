#pragma once

#include "meatslicer/app/context.hpp"
#include "meatslicer/app/screen.hpp"

namespace meatslicer::app {

/// What opens the party screen: the pause menu, this frame's `Seats::newcomer`, or a seat that waits for a device.
enum class PartyCause { pause, join, empty_seat };

/// Pops to go on.
ScreenPtr make_party(Context& context, PartyCause cause);

/// Whether the rules would let someone join now.
bool is_open_to_join(const RunSession& run);

} // namespace meatslicer::app
