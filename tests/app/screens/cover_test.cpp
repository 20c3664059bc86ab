#include "app/screens/bench.hpp"
#include "meatslicer/app/app.hpp"
#include "meatslicer/view/ui/overlay.hpp"
#include "support/catch.hpp"
#include "support/doorways.hpp"
#include "support/shapes.hpp"

using namespace meatslicer;
using test::Bench;

TEST_CASE("a notice covers no control on any screen", "[menus]") {
    Bench bench("title");
    for (const app::MenuScene& scene : app::menu_scenes()) {
        if (scene.name.starts_with("manual_")) {
            continue;
        }
        bench.stage(scene.name);
        test::fill_records(bench.context());
        bench.open();
        for (const std::size_t letters : {8, 90, 600}) {
            bench.frame();
            view::Notices notices;
            notices.post(std::string(letters, 'm'));
            view::SavingAlarm().draw(bench.context().ui);
            notices.draw(bench.context().ui);
            for (const core::Rect& panel : std::span(bench.layout().panels).last(2)) {
                for (const view::LayoutLog::Widget& control : bench.layout().widgets) {
                    INFO(scene.name << ": " << control.id << " under " << letters << " letters");
                    CHECK_FALSE(panel.overlaps(control.box));
                }
            }
        }
    }
}

TEST_CASE("the controls of a replay, a continued run and the demonstration cover no door and no floor", "[menus]") {
    test::Game game({"--scene", GENERATE(as<std::string>(), "replay", "pause_continued", "attract")});
    game.frames(2);
    INFO(game.screen());
    const sim::Content& content = *game.context().content;
    const core::Rect map_corner{838, 0, 960, 92};
    for (const sim::RoomShape shape : test::screen_shapes) {
        // The invitation floats, so it answers only for the room that it is in.
        const core::Rect floor =
            game.screen() == "attract" ? game.app().world()->room().bounds : content.rules.shapes[shape].bounds;
        CHECK(test::covered_floor(game.layout(), floor, map_corner) == "");
        if (game.screen() != "attract") {
            CHECK(test::covered_doors(game.layout(), floor) == "");
        }
    }
    CHECK(game.layout().faults().empty());
}
