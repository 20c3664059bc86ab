#pragma once

#include "app/modes/mode_screens.hpp"

namespace meatslicer::app {

class GauntletScreens final : public ModeScreens {
public:
    void add_pages(manual::Pages& pages, const sim::Content& content, const sim::ModeRow& mode) const override;
    std::vector<MenuScene> scenes() const override;
};

} // namespace meatslicer::app
