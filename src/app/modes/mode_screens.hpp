#pragma once

#include "app/screens/manual/page.hpp"
#include "meatslicer/app/screens.hpp"

namespace meatslicer::app {

/// A scene of play.
struct StagedWorld {
    std::string name;
    std::function<sim::World(const sim::Content&)> stage;
};

/// What one mode adds to the menus. By default, nothing.
class ModeScreens {
public:
    /// After the manual's common pages.
    virtual void add_pages(manual::Pages&, const sim::Content&, const sim::ModeRow&) const {}
    virtual std::string_view victory_title() const { return "Line cleared"; }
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

/// The one with the most kinds of room and pickup, which scenes are staged in. None if the tables have no such mode.
sim::ModeRef showcase_mode(const sim::Content& content);
sim::Machines showcase_machines(const sim::Content& content);

MenuScene mode_choice_scene(std::string_view mode);
/// `page` counts from the mode's first.
MenuScene manual_scene(std::string_view name, std::string_view mode, int page);
/// The first page whose title starts so, wherever other pages have pushed it.
MenuScene manual_scene(std::string_view name, std::string_view mode, std::string_view title);

} // namespace meatslicer::app
