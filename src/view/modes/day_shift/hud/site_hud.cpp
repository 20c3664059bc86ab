#include "view/modes/day_shift/day_shift_view.hpp"

namespace meatslicer::view {

std::unique_ptr<hud::ModeHud> DayShiftView::make_hud(const sim::World&, const sim::Content&) const {
    return nullptr;
}

} // namespace meatslicer::view
