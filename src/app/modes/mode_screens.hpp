#pragma once

#include "app/screens/manual/page.hpp"
#include "meatslicer/app/screens.hpp"

namespace meatslicer::app {

/// A scene of play.
struct StagedWorld {
    std::string name;
    std::function<sim::World(const sim::Content&)> stage;
    /// The ticks that it has run before its first frame, if not the usual.
    std::optional<int> warm_up;
    /// Otherwise the butcher stands his ground.
    bool is_played_by_bot = false;
};

/// What one mode adds to the menus. By default, nothing.
class ModeScreens {
public:
    /// After the manual's common pages, which a mode with sites goes without.
    virtual void add_pages(manual::Pages&, const sim::Content&, const sim::ModeRow&) const {}
    virtual std::string_view victory_title() const { return "Line cleared"; }
    /// Each is the usual screen unless the mode has its own.
    virtual ScreenPtr make_choice(const Context& context, sim::ModeRef mode) const;
    virtual ScreenPtr make_pause(const Context& context) const;
    virtual ScreenPtr make_ending(const Context& context) const;
    /// A score in the mode's own unit.
    virtual std::string score_in_words(const sim::ModeRow&, std::int64_t score) const { return view::compact(score); }
    /// How a job that was seen through came out, in a word or two.
    virtual std::string_view outcome_of(const sim::ModeRow&, bool passed) const { return passed ? "Passed" : "Failed"; }
    /// For `--scene`.
    virtual std::vector<MenuScene> scenes() const { return {}; }
    virtual std::vector<StagedWorld> staged_worlds(const sim::Content&) const { return {}; }

protected:
    ~ModeScreens() = default;
};

const ModeScreens& screens_of(sim::Plan plan);

inline const ModeScreens& screens_of(const sim::ModeRow& mode) {
    return screens_of(mode.plan);
}

inline const ModeScreens& screens_of(const RunSession& run) {
    return screens_of(run.content()[run.world().setup.mode]);
}

/// The one with the most kinds of room and pickup, which scenes are staged in. None if the tables have no such mode.
sim::ModeRef showcase_mode(const sim::Content& content);
sim::Machines showcase_machines(const sim::Content& content);

MenuScene mode_choice_scene(std::string_view mode);
/// `page` counts from the mode's first.
MenuScene manual_scene(std::string_view name, std::string_view mode, int page);
/// The first page whose title starts so, wherever other pages have pushed it.
MenuScene manual_scene(std::string_view name, std::string_view mode, std::string_view title);

} // namespace meatslicer::app
