#include "meatslicer/bot/bot.hpp"
#include "support/fight.hpp"

using namespace meatslicer;
using namespace meatslicer::test;

namespace {

/// The hits taken in a while from two of a kind that cannot be killed, by the bot or by one who stands still.
int hits_from(std::string_view type, bool dodges) {
    Fight fight({.enemies = {{type, {760, 220}, false, 1e6}, {type, {760, 420}, false, 1e6}}, .mode = "contract"});
    sim::Player& player = fight.world.players[0];
    bot::Bot bot(bot::Skill::expert);
    for (int tick = 0; tick < 30 * sim::ticks_per_second; ++tick) {
        player.hp = player.max_hp;
        fight.input = dodges ? bot.play(fight.world, stock()) : sim::Input{};
        fight.step();
    }
    return fight.count(sim::EventKind::hurt) + fight.count(sim::EventKind::shield_hit);
}

} // namespace

TEST_CASE("The bot dodges most of what the Stockyard's enemies do to one who stands still") {
    const std::string_view type = GENERATE("ramrod", "prodder", "slopper", "yokel");
    INFO(type);
    const int standing = hits_from(type, false);
    CHECK(standing >= 6);
    CHECK(hits_from(type, true) * 3 <= standing);
}
