#include "app/harness.hpp"
#include "meatslicer/app/app.hpp"
#include "meatslicer/app/scenes.hpp"
#include "meatslicer/sim/validity.hpp"
#include "support/catch.hpp"

using namespace meatslicer;

TEST_CASE("every scene opens on a sound world and finds all its art") {
    test::Game game;
    for (const app::Scene& scene : app::all_scenes(*game.context().content)) {
        INFO(scene.name);
        game.app().open(scene);
        game.frames();
        if (const sim::World* world = game.app().world()) {
            const std::optional<sim::Fault> fault = sim::find_fault(*world, *game.context().content);
            CHECK((fault ? fault->path + ": " + fault->cause : "").empty());
        }
    }
    CHECK(game.context().ui.sprites().missing() == std::set<std::string>{});
}

TEST_CASE("a scene shows what its name says") {
    test::Game game;
    const sim::Content& content = *game.context().content;
    const auto open = [&](std::string_view name) -> const sim::World& {
        game.app().open(app::find_scene(content, name));
        game.frames(2);
        return *game.app().world();
    };
    for (const char* screen :
         {"play", "pause", "draft", "boss_approach", "victory", "game_over", "replay", "console"}) {
        open(screen);
        CHECK(game.screen() == screen);
    }
    for (const sim::Theme theme : core::all_of<sim::Theme>()) {
        CHECK(open(core::name_of(theme)).room().theme == theme);
    }
    for (const sim::BossRow& boss : content.bosses) {
        CHECK(open(boss.id).enemies.at(0).boss == content.ref_to(boss));
    }
    CHECK(open("Room Counter").room().type == sim::RoomType::counter);
}
