#pragma once

#include "app/modes/mode_screens.hpp"

namespace meatslicer::app {

/// Each of these is defined in the file of its screen.
class DayShiftScreens final : public ModeScreens {
public:
    void add_pages(manual::Pages& pages, const sim::Content& content, const sim::ModeRow& mode) const override;
    /// With no `mode`, it opens on the job and the site that were played last.
    ScreenPtr make_choice(const Context& context, sim::ModeRef mode) const override;
    ScreenPtr make_pause(const Context& context) const override;
    ScreenPtr make_ending(const Context& context) const override;
    std::string score_in_words(const sim::ModeRow& mode, std::int64_t score) const override;
    std::string_view outcome_of(const sim::ModeRow& mode, bool passed) const override;
    std::vector<MenuScene> scenes() const override;
    std::vector<StagedWorld> staged_worlds(const sim::Content& tables) const override;
};

} // namespace meatslicer::app
