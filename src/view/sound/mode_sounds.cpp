#include "view/sound/mode_sounds.hpp"

#include "view/modes/mode_view.hpp"

namespace meatslicer::view {

std::unique_ptr<ModeSounds> ModeView::make_sounds() const {
    return std::make_unique<ModeSounds>();
}

} // namespace meatslicer::view
