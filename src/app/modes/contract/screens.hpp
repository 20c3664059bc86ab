#pragma once

#include "app/modes/mode_screens.hpp"

namespace meatslicer::app {

class ContractScreens final : public ModeScreens {
public:
    void add_pages(manual::Pages& pages, const sim::Content& content, const sim::ModeRow& mode) const override;
    std::string_view victory_title() const override { return "Contract fulfilled"; }
    std::vector<MenuScene> scenes() const override;
    std::vector<StagedWorld> staged_worlds(const sim::Content& tables) const override;
};

} // namespace meatslicer::app
