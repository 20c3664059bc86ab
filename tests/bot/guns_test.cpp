#include "meatslicer/bot/bot.hpp"
#include "meatslicer/sim/queries.hpp"
#include "support/fight.hpp"

namespace meatslicer::test {
namespace {

struct Shift : Fight {
    explicit Shift(const FightSetup& setup, const sim::Content& tables = stock())
        : Fight(setup, tables), content(tables) {}

    void step() override {
        input = bot.play(world, content);
        Fight::step();
    }

    const std::string& in_hand() const { return content[sim::weapon_in_hand(world.players[0], content)].id; }

    const sim::Content& content;
    bot::Bot bot;
};

FightSetup inspector(std::string_view gun, std::vector<Foe> enemies) {
    return {.weapon = gun, .enemies = std::move(enemies), .god = true, .mode = "contract", .butcher = "the_inspector"};
}

} // namespace

TEST_CASE("The bot keeps the BFG for a crowd, and presses anew for each shot", "[guns]") {
    Shift lone(inspector("bfg", {dummy(300, 0, 8)}));
    lone.run_until([&] { return !lone.alive(); }, 10);
    CHECK(lone.world.players[0].arms.bandolier.guns[4].reserve == 5);

    Shift crowd(inspector("bfg", {dummy(300), dummy(300, 70), dummy(300, -70), dummy(370, 110), dummy(370, -110)}));
    crowd.run(4);
    CHECK(crowd.in_hand() == "bfg");
    CHECK(crowd.count(sim::EventKind::fired) >= 3);
}

TEST_CASE("The bot reloads every gun in a lull", "[guns]") {
    Shift lull(inspector("shotgun", {}));
    std::vector<sim::Gun>& guns = lull.world.players[0].arms.bandolier.guns;
    guns[0].loaded = guns[1].loaded = 2;
    lull.run(4);
    CHECK(guns[0].loaded == 10);
    CHECK(guns[1].loaded == 4);
}

TEST_CASE("The bot puts fire away for an enemy that shrugs it off", "[guns][fire]") {
    sim::Content content = stock();
    content.enemies[ref<sim::EnemyRow>("shambler").index].fireproof = true;
    FightSetup setup = inspector("incinerator", {dummy(160, 0, 40)});
    if (GENERATE(false, true)) {
        setup.butcher = "the_renderer";
        setup.weapon = {};
    }
    Shift shift(setup, content);
    shift.run_until([&] { return !shift.alive(); }, 10);
    CHECK(shift.count(sim::EventKind::ran_dry) == 0);
}

} // namespace meatslicer::test
