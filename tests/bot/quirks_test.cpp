#include "meatslicer/bot/bot.hpp"
#include "meatslicer/sim/staging.hpp"
#include "meatslicer/sim/step.hpp"
#include "support/fight.hpp"

#include <utility>

namespace meatslicer::test {
namespace {

using sim::EventKind;
using sim::Quirk;

/// The average bot, for twenty seconds, against three Shamblers that cannot die.
struct Bout : Fight {
    explicit Bout(FightSetup build) : Fight(with_foes(std::move(build))) {}

    static FightSetup with_foes(FightSetup build) {
        build.mode = "contract";
        build.god = true;
        build.enemies = {{.at = {600, 320}, .hp = 1e6}, {.at = {380, 220}, .hp = 1e6}, {.at = {420, 450}, .hp = 1e6}};
        return build;
    }

    Bout& play() {
        bot::Bot bot(bot::Skill::average);
        while (time() < 20) {
            input = bot.play(world, stock());
            ticks_still += input.move_x == 0 && input.move_y == 0 ? 1 : 0;
            step();
        }
        return *this;
    }

    double credited(Quirk quirk) const { return world.log.by_quirk[quirk].damage; }

    int ticks_still = 0;
};

bool bot_takes(Fight& run, sim::ItemRef item) {
    sim::add_pickup(run.world, {.kind = sim::PickupKind::item, .position = middle + core::Vec2{90, 90}, .item = item});
    bot::Bot bot(bot::Skill::average);
    while (run.time() < 2) {
        run.input = bot.play(run.world, stock());
        run.step();
    }
    return sim::tier_of(run.world.players[0], item) > 0;
}

} // namespace

TEST_CASE("The bot dashes more when a quirk makes a dash an attack", "[bot][quirks]") {
    const FightSetup plain{.weapon = "cleaver_cadence", .infinite_ammo = true};
    const int usual = Bout(plain).play().count(EventKind::dashed);
    for (const auto& [item, quirk] : {std::pair{"boning_knife", Quirk::boning_knife},
                                      {"parting_gift", Quirk::parting_gift},
                                      {"steel_toecap", Quirk::steel_toecap},
                                      {"elastic_gut", Quirk::elastic_gut},
                                      {"skewers", Quirk::skewers}}) {
        INFO(item);
        FightSetup build = plain;
        build.items = {{item}};
        Bout bout(build);
        CHECK(bout.play().count(EventKind::dashed) > usual);
        CHECK(bout.credited(quirk) > 0);
    }
}

TEST_CASE("The bot swaps, holds its fire, stands and fetches for the quirks that pay for it", "[bot][quirks]") {
    CHECK(Bout({.weapon = "cleaver_cadence", .items = {{"switch_hitter"}}}).play().credited(Quirk::switch_hitter) > 0);
    CHECK(Bout({.items = {{"closing_time"}}}).play().ticks_still > Bout({}).play().ticks_still + 120);

    Bout honing({.items = {{"whetstone"}}});
    honing.world.players[0].arms.ammo = 0;
    honing.world.players[0].arms.special_in_hand = false;
    CHECK(honing.play().count(EventKind::quirk) >= 10);

    Bout hungry({.items = {{"doggy_bag"}}, .hp = 2});
    hungry.world.gadgets.push_back({.quirk = Quirk::doggy_bag, .position = {700, 500}, .life = 10});
    CHECK(hungry.play().world.players[0].hp == 3);
}

TEST_CASE("The bot walks loops with a wire, and points a crook at whoever winds up", "[bot][quirks]") {
    CHECK(Bout({.items = {{"piano_wire"}}}).play().credited(Quirk::piano_wire) > 0);

    Bout drover({.items = {{"drovers_crook"}}});
    sim::add_enemy(drover.world, stock(), ref<sim::EnemyRow>("knocker"), {820, 520})->hp = 1e6;
    CHECK(drover.play().credited(Quirk::drovers_crook) > 0);
}

TEST_CASE("The bot takes a Crimson Metronome in Contract if it is seldom hurt", "[bot]") {
    const auto [mode, flawless, takes] = GENERATE(
        table<std::string_view, int, bool>({{"contract", 18, true}, {"contract", 8, false}, {"descent", 18, false}}));
    Fight run(sim::start_run(stock(), {.seed = "1", .mode = ref<sim::ModeRow>(mode)}));
    run.world.log.rooms_cleared = 20;
    run.world.log.flawless_rooms = flawless;
    CHECK(bot_takes(run, ref<sim::ItemRow>("crimson_metronome")) == takes);
}

TEST_CASE("The bot takes an item with a price once the price is small", "[bot]") {
    const auto [id, floor, shield, takes] =
        GENERATE(table<std::string_view, int, int, bool>({{"meat_grinder", 1, 0, false},
                                                          {"meat_grinder", 10, 0, true},
                                                          {"butchers_oath", 1, 0, false},
                                                          {"butchers_oath", 1, 4, true},
                                                          {"gore_crown", 1, 0, true}}));
    Fight run(sim::start_run(stock(), {.seed = "1", .mode = ref<sim::ModeRow>("contract"), .start_floor = floor}));
    run.world.players[0].shield = shield;
    INFO(id << " on floor " << floor);
    CHECK(bot_takes(run, ref<sim::ItemRow>(id)) == takes);
}

} // namespace meatslicer::test
