#pragma once

#include "meatslicer/app/screen.hpp"

#include <functional>
#include <string>
#include <vector>

namespace meatslicer::sim {
struct Content;
} // namespace meatslicer::sim

// The menu screens that the rest of the program opens.
namespace meatslicer::app {

ScreenPtr make_title(Context& context);

// The play screen pushes these over `context.run`.
/// Pops to resume.
ScreenPtr make_pause(Context& context);
/// The same, for a run that has just been continued: it leaves the room in sight.
ScreenPtr make_ready_pause(Context& context);
/// Pops when the world leaves `Phase::draft`.
ScreenPtr make_draft(Context& context);
/// Pops by itself. The world waits.
ScreenPtr make_boss_approach(Context& context);
/// Pops when the world leaves `Phase::victory`.
ScreenPtr make_victory(Context& context);
/// For a world that is over. It never pops.
ScreenPtr make_game_over(Context& context);

/// The run that is staged behind a scene's screen. With `none` the title is under it.
enum class Backdrop { none, fight, full_build, draft, draft_with_strengths, boss, dead, victory };

struct MenuScene {
    std::string name;
    Backdrop backdrop = Backdrop::none;
    std::function<ScreenPtr(Context&)> make;
    /// How many share the run behind it.
    int players = 1;
    /// A mode's own world, in place of the one that `backdrop` names.
    std::function<sim::World(const sim::Content&)> stage{};
};

/// Every menu screen and manual page, for `--scene`.
std::vector<MenuScene> menu_scenes();

} // namespace meatslicer::app
