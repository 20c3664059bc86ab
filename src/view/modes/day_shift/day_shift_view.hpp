#pragma once

#include "view/modes/mode_view.hpp"

namespace meatslicer::view {

class DayShiftView final : public ModeView {
public:
    std::unique_ptr<ModeScene> make_scene(const platform::Sprites& sprites, const sim::World& world,
                                          const sim::Content& content) const override;
    std::unique_ptr<hud::ModeHud> make_hud(const sim::World& world, const sim::Content& content) const override;
    std::unique_ptr<ModeSounds> make_sounds() const override;
};

} // namespace meatslicer::view
