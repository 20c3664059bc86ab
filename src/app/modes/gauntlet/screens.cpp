#include "app/modes/gauntlet/screens.hpp"

#include "meatslicer/view/actors/actors.hpp"

#include <fmt/ranges.h>

namespace meatslicer::app {
namespace {

using namespace manual;

void draw_line_of_bosses(Ui& ui, const sim::Content& content, Rect& area) {
    constexpr int columns = 5;
    constexpr int rows = 2;
    const Rect wall = cut_top(area, 284, 6);
    ui.panel(wall, Surface::well);
    int index = 0;
    for (const sim::BossRow& boss : content.bosses) {
        if (boss.extra || index == columns * rows) {
            continue;
        }
        Rect cell = grid_cell(wall.inset(6), columns, rows, index++);
        ui.text(cut_bottom(cell, 22), boss.name, {Face::label, palette::bone, Align::centre});
        ui.painter().ring(cell.centre(), 0, cell.height() / 2, palette::blood.faded(0.5), palette::blood.faded(0));
        ui.picture_within(view::portrait_of(boss), cell);
    }
}

Page gauntlet_rules(const sim::Content& content, const sim::ModeRow& mode) {
    return {"Gauntlet",
            mode.name,
            mode.text,
            {{"ui/figure/skull", "The clock",
              fmt::format("Kill {} bosses in a row. Your best is your fastest win; menus and drafts stop the clock.",
                          mode.final_floor)},
             {"ui/figure/parcel", "Between fights",
              fmt::format("Choose an item and a weapon, and gain {} levels.", content.rules.contract.gauntlet_levels)},
             dash_entry(mode),
             draft_entry(mode)},
            2,
            84,
            [&content](Context& context, Rect& area) { draw_line_of_bosses(context.ui, content, area); }};
}

} // namespace

void GauntletScreens::add_pages(Pages& pages, const sim::Content& content, const sim::ModeRow& mode) const {
    pages.push_back(gauntlet_rules(content, mode));
}

std::vector<MenuScene> GauntletScreens::scenes() const {
    return {mode_choice_scene("boss_gauntlet"), manual_scene("gauntlet", "boss_gauntlet", 0)};
}

} // namespace meatslicer::app
