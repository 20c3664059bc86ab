// The receipt and the ledger.
#include "app/screens/bench.hpp"
#include "meatslicer/app/app.hpp"
#include "meatslicer/app/scenes.hpp"
#include "meatslicer/sim/queries.hpp"
#include "meatslicer/sim/scenario.hpp"
#include "support/catch.hpp"

#include <utility>

using namespace meatslicer;
using platform::Key;
using platform::MouseButton;
using platform::PadButton;
using test::Game;
using test::press;

TEST_CASE("the receipt reports the run, and leads to the same seed, a fresh one or the menu", "[menus]") {
    test::Bench bench("game_over");
    bench.staged()->log.attacks = 200;
    bench.staged()->log.attacks_landed = 146;
    bench.open();
    const std::string seed = bench.staged()->setup.seed;
    for (const std::string& words :
         std::vector<std::string>{"Butchered", "Killed by", "73%", "Bone Popper", "Seed " + seed, "RANK"}) {
        INFO(words);
        CHECK(bench.layout().shows(words));
    }
    for (const Key key : {Key::e, Key::r, Key::enter, Key::escape}) {
        bench.open();
        bench.context().writes.flush();
        std::filesystem::remove(bench.context().user.root() / "run.mssave");
        bench.context().suspended.clear();
        bench.tap(key);
        CHECK(bench.has_left());
        REQUIRE((bench.context().run == nullptr) == (key == Key::escape));
        if (key != Key::escape) {
            CHECK(bench.context().run->world().phase == sim::Phase::playing);
            CHECK((bench.context().run->world().setup.seed == seed) == (key == Key::e));
        }
    }
}

TEST_CASE("a long bill is paged until every weapon has been shown", "[menus]") {
    test::Bench bench("game_over");
    const sim::Content& content = *bench.context().content;
    test::max_out(*bench.staged(), content);
    bench.open();
    std::vector<sim::WeaponRow> unseen = content.weapons;
    const auto ways = std::to_array<platform::Control>({Key::tab, PadButton::right_shoulder, MouseButton::left});
    bench.point_at(bench.game().box_of("More of the bill").centre());
    for (std::size_t turn = 0; turn < content.weapons.size() && !unseen.empty(); ++turn) {
        std::erase_if(unseen, [&](const sim::WeaponRow& weapon) { return bench.layout().shows(weapon.name); });
        CHECK(bench.layout().faults().empty());
        bench.tap(ways[turn % ways.size()]);
        bench.frame();
    }
    CHECK(unseen.empty());
}

TEST_CASE("a best score is stamped on the receipt, and the ledger marks a chosen seed and an assist", "[menus]") {
    Game game;
    app::Context& context = game.context();
    sim::World doomed = sim::stage(*context.content, {.player = {.hp = 1}, .enemies = {{.x = 490, .y = 320}}});
    for (const auto& [score, is_best] : {std::pair{5000, true}, std::pair{4000, false}}) {
        doomed.score = score;
        game.app().open(app::find_scene(*context.content, "play"));
        context.run =
            std::make_unique<app::RunSession>(context, doomed, storage::RunFlags{.assisted = true, .chosen_seed = true},
                                              app::RunKind::played, context.saves.claim("descent"));
        REQUIRE(game.wait_until([&] { return game.screen() == "game_over" && !context.run->is_locked(); }));
        game.wait(3);
        CHECK(game.layout().shows("New best cut") == is_best);
        CHECK(game.layout().faults().empty());
    }
    game.tap(Key::escape);
    CHECK(game.layout().shows("Best cut 5,000 (assisted)"));
    press(game, "Records");
    game.tap(Key::down);
    CHECK(game.layout().shows("Assisted, chosen seed"));
}
