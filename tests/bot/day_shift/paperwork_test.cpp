#include "bot/modes/day_shift/paperwork.hpp"
#include "meatslicer/sim/validity.hpp"
#include "support/station.hpp"

namespace meatslicer::test {
namespace {

using namespace sim::day_shift;

struct Reflexes {
    double reaction = 0;
    double aim_error = 0;
};

constexpr Reflexes novice{0.3, 0.3};
constexpr Reflexes careful{0.2, 0};

/// Returns the seconds that each piece took, the pause after it included.
double work(AtStation& desk, int pieces, Reflexes reflexes) {
    bot::Paperwork clerk;
    const double began = desk.time();
    const int goal = desk.workplace().backlog - pieces;
    desk.office().next_delivery = stock().rules.day_shift.shift.length;
    desk.run_until(
        [&] {
            desk.office().rage = 0;
            desk.input =
                clerk.play({desk.world, stock(), desk.world.players[0], reflexes.reaction, reflexes.aim_error});
            return desk.workplace().backlog == goal;
        },
        20.0 * pieces);
    return (desk.time() - began) / pieces;
}

} // namespace

TEST_CASE("A careful clerk takes three to eight seconds a piece, and spoils only the first cut", "[stations]") {
    constexpr int pieces = 8;
    for (const StationKind kind : core::all_of<StationKind>()) {
        CAPTURE(core::name_of(kind));
        AtStation desk(kind);
        const double seconds = work(desk, pieces, careful);
        CHECK(seconds >= 3);
        CHECK(seconds <= 8);
        CHECK(desk.office().work[kind].botched == (kind == StationKind::guillotine ? 1 : 0));
        CHECK(desk.done(deeds::wrong_tray) + desk.done(deeds::sheet_torn) == 0);
    }
}

TEST_CASE("A novice sometimes misses the drift, and does so alike each time", "[stations]") {
    constexpr int pieces = 20;
    AtStation desk(StationKind::spreadsheet);
    AtStation twin(StationKind::spreadsheet);
    CHECK(work(desk, pieces, novice) == work(twin, pieces, novice));
    CHECK(desk.office().work[StationKind::spreadsheet].botched > 0);
    CHECK(desk.office().work[StationKind::spreadsheet].botched < pieces / 2);
}

TEST_CASE("The bot rubs the wrong end of a bag in vain before it turns it over", "[stations]") {
    AtStation desk(StationKind::bag_roll);
    desk.piece<BagRoll>().opens_here = false;
    const int needed = desk.piece<BagRoll>().rubs_needed;
    work(desk, 1, careful);
    CHECK(desk.done(deeds::bag_turned) == 1);
    CHECK(desk.done(deeds::bag_rubbed) > 2 * needed);
}

TEST_CASE("No flailing leaves a station invalid, or with work that cannot be finished", "[stations]") {
    const int seed = GENERATE(1, 2);
    for (const StationKind kind : core::all_of<StationKind>()) {
        CAPTURE(core::name_of(kind), seed);
        AtStation desk(kind, seed);
        core::Random flail = core::Random::derive(seed, core::name_of(kind));
        std::optional<sim::Fault> fault;
        for (int tick = 0; tick < 600 && !fault; ++tick) {
            if (flail.chance(0.3)) {
                const double across = flail.spread(1.5);
                desk.input.set_move({across, flail.spread(1.5)});
            }
            desk.input.fire = desk.input.fire != flail.chance(0.2);
            desk.input.use = flail.chance(0.03);
            desk.office().rage = 0;
            desk.step();
            fault = sim::find_fault(desk.world, stock());
            if (flail.chance(0.01)) {
                desk.input = {.aim_x = desk.input.aim_x, .aim_y = desk.input.aim_y};
                desk.search();
                desk.search();
            }
        }
        REQUIRE(fault.value_or(sim::Fault{}).path == "");
        const Piecework& tally = desk.office().work[kind];
        CHECK(tally.clean + tally.botched == AtStation::backlog - desk.workplace().backlog);
        const int clean = tally.clean;
        work(desk, 3, careful);
        CHECK(tally.clean > clean);
    }
}

} // namespace meatslicer::test
