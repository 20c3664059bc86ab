#include "meatslicer/storage/records.hpp"
#include "meatslicer/storage/settings.hpp"
#include "meatslicer/storage/write_queue.hpp"
#include "support.hpp"

using namespace meatslicer::storage;
using namespace meatslicer::test;

namespace {

struct Player {
    ScratchDir scratch;
    UserDir user{scratch.path()};
    WriteQueue writes;
    Records records = load_records(user);

    bool add(const RunSummary& run) { return record_run(user, records, run); }
};

} // namespace

TEST_CASE_METHOD(Player, "each mode keeps its own best, and the totals count every run") {
    CHECK(
        add({.id = "a", .mode = "descent", .end = RunEnd::died, .floor = 4, .ticks = 100, .score = 900, .kills = 30}));
    CHECK_FALSE(add({.id = "b", .mode = "descent", .end = RunEnd::abandoned, .floor = 6, .ticks = 50, .score = 900}));
    CHECK(add({.id = "c", .mode = "contract", .end = RunEnd::won, .floor = 10, .won_at = 7, .score = 5, .kills = 2}));

    const Records stored = load_records(user);
    CHECK(stored.of("descent").best_score == 900);
    CHECK(stored.of("descent").best_floor == 6);
    CHECK(stored.of("contract").best_score == 5);
    CHECK(stored.of("contract").wins == 1);
    CHECK(stored.of("daily_cut").runs == 0);
    CHECK(stored.totals.runs == 3);
    CHECK(stored.totals.deaths == 1);
    CHECK(stored.totals.kills == 32);
    CHECK(stored.totals.ticks == 150);
    REQUIRE(stored.runs.size() == 3);
    CHECK(stored.runs.front().id == "c");
    CHECK(notices_of(user).empty());
}

TEST_CASE_METHOD(Player, "a run that is recorded again counts once") {
    add({.id = "a", .mode = "contract", .end = RunEnd::won, .ticks = 100, .won_at = 100, .score = 500});
    add({.id = "a", .mode = "contract", .end = RunEnd::abandoned, .ticks = 180, .won_at = 100, .score = 800});
    CHECK(records.runs.size() == 1);
    CHECK(records.totals.runs == 1);
    CHECK(records.totals.wins == 1);
    CHECK(records.totals.score == 800);
    CHECK(records.of("contract").fastest_win_ticks == 100);
}

TEST_CASE_METHOD(Player, "an older state of a run never replaces its record") {
    add({.id = "a", .mode = "descent", .ticks = 3715, .score = 800});
    add({.id = "a", .mode = "descent", .ticks = 115, .score = 10});
    CHECK(load_records(user).runs.at(0).score == 800);
}

TEST_CASE_METHOD(Player, "a timed mode's best is its fastest win") {
    CHECK_FALSE(add({.id = "a", .mode = "boss_gauntlet", .timed = true, .score = 9000}));
    CHECK(add({.id = "b", .mode = "boss_gauntlet", .won_at = 500, .timed = true, .score = 10}));
    CHECK_FALSE(add({.id = "c", .mode = "boss_gauntlet", .won_at = 600, .timed = true, .score = 99999}));
    CHECK(records.of("boss_gauntlet").fastest_win_ticks == 500);
}

TEST_CASE_METHOD(Player, "practice leaves no trace, and a modded run sets no best") {
    CHECK_FALSE(add({.id = "a", .mode = "descent", .flags = {.practice = true}, .score = 900}));
    CHECK(records.runs.empty());
    CHECK_FALSE(add({.id = "b", .mode = "descent", .flags = {.modded = true}, .score = 900}));
    CHECK(load_records(user).runs.at(0).flags.modded);
    CHECK(load_settings(user).best == 0);
}

TEST_CASE_METHOD(Player, "the higher of the settings' best and Descent's stands") {
    const Settings stale = load_settings(user);
    add({.id = "a", .mode = "descent", .score = 900});
    save_settings(user, {.best = 1}, stale);
    CHECK_SAYS(slurp(scratch.path() / "settings.json"), "\"best\": 900");

    fs::remove(scratch.path() / "settings.json");
    CHECK(load_settings(user).best == 900);

    spill(scratch.path() / "settings.json", R"({"best": 5000})");
    records = load_records(user);
    CHECK(records.of("descent").best_score == 5000);
    CHECK_FALSE(add({.id = "b", .mode = "descent", .score = 4000}));
}

TEST_CASE_METHOD(Player, "only a day's first try is scored, whichever copy takes it") {
    Records other_copy = load_records(user);
    CHECK(claim_daily_try(user, writes, records, "2026-01-31"));
    CHECK_FALSE(claim_daily_try(user, writes, other_copy, "2026-01-31"));
    CHECK(claim_daily_try(user, writes, other_copy, "2026-02-01"));
    CHECK(load_records(user).tried_daily("2026-01-31"));
}

TEST_CASE_METHOD(Player, "records that are cut short, with no good copy, keep their bests and totals") {
    add({.id = "a", .mode = "contract", .score = 900});
    const std::string whole = slurp(scratch.path() / "records.json");
    spill(scratch.path() / "records.json", whole.substr(0, whole.find("\"seed\"")));
    fs::remove(scratch.path() / "records.json.good");
    const Records salvaged = load_records(user);
    CHECK(salvaged.of("contract").best_score == 900);
    CHECK(salvaged.totals.runs == 1);
    CHECK_SAYS(notices_of(user), "no good copy to go back to, so only what could be read is kept");
}

TEST_CASE_METHOD(Player, "a seed of any bytes leaves the records readable") {
    add({.id = "a", .mode = "descent", .seed = "\xff\n\"{}\xc3\xa9", .score = 1});
    CHECK(load_records(user).runs.at(0).seed == "\xef\xbf\xbd\n\"{}\xc3\xa9");
    CHECK(notices_of(user).empty());
}

TEST_CASE("the list of past runs is bounded and the totals are not") {
    Records records;
    for (int run = 0; run < 250; ++run) {
        enter_run(records, {.id = std::to_string(run), .mode = "descent"});
    }
    CHECK(records.runs.size() == past_runs_kept);
    CHECK(records.runs.front().id == "249");
    CHECK(records.totals.runs == 250);
}
