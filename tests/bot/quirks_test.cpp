#include "meatslicer/bot/bot.hpp"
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

} // namespace

TEST_CASE("The bot dashes more when a quirk makes a dash an attack", "[bot][quirks]") {
    const FightSetup plain{.weapon = "cleaver_cadence", .infinite_ammo = true};
    const int usual = Bout(plain).play().count(EventKind::dashed);
    for (const auto& [item, quirk] : {std::pair{"boning_knife", Quirk::boning_knife},
                                      {"parting_gift", Quirk::parting_gift},
                                      {"piano_wire", Quirk::piano_wire},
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

} // namespace meatslicer::test
