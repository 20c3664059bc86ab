#include "meatslicer/storage/records.hpp"
#include "meatslicer/storage/replay_library.hpp"
#include "meatslicer/storage/settings.hpp"
#include "meatslicer/storage/write_queue.hpp"
#include "storage/user/document.hpp"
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

RunSummary shared_by(int players, RunSummary run) {
    run.partners.assign(players - 1, {.butcher = "the_knacker", .build = run.build});
    return run;
}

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

TEST_CASE_METHOD(Player, "each size of party keeps its own bests, and never touches the lone one") {
    CHECK(add({.id = "a", .mode = "descent", .floor = 2, .score = 100}));
    CHECK(add(shared_by(2, {.id = "b", .mode = "descent", .floor = 9, .score = 900})));
    CHECK(add(shared_by(4, {.id = "c", .mode = "descent", .floor = 3, .score = 50})));
    CHECK_FALSE(add(shared_by(2, {.id = "d", .mode = "descent", .score = 800})));
    CHECK(add({.id = "e", .mode = "descent", .score = 200}));

    const Records stored = load_records(user);
    CHECK((stored.of("descent").best_score == 200 && stored.of("descent").best_floor == 2));
    CHECK((stored.of("descent", 2).best_score == 900 && stored.of("descent", 2).runs == 2));
    CHECK(stored.of("descent", 3).runs == 0);
    CHECK(stored.of("descent", 4).best_score == 50);
    CHECK(stored.totals.runs == 5);
    CHECK(stored.runs.at(2).partners.at(2).butcher == "the_knacker");
    CHECK(load_settings(user).best == 200);
    CHECK(notices_of(user).empty());
}

TEST_CASE_METHOD(Player, "a win stays with whoever won it when a friend joins in Overtime") {
    RecordedRun run({.seed = "late", .mode = stock_tables()->find<meatslicer::sim::ModeRow>("contract")});
    run.play(10);
    run.world.won_at = 10;
    run.world.score = 500;
    run.play(1);
    CHECK(add(run.recorder.summary(run.world)));

    const meatslicer::sim::Inputs joining{{{}, {.join = 2}}};
    meatslicer::sim::Events unseen;
    meatslicer::sim::step(run.world, *run.content, joining, unseen);
    run.recorder.record(joining, run.world);
    run.world.score = 800;
    // The count of winners outlasts a save.
    const RunSummary later = Recorder(opened(run.bytes()), run.world).summary(run.world);
    CHECK((later.players() == 2 && later.winners() == 1));
    CHECK(add(later));
    add(later);

    const Records stored = load_records(user);
    const ModeRecord alone = stored.of("contract");
    const ModeRecord pair = stored.of("contract", 2);
    CHECK((alone.best_score == 500 && alone.fastest_win_ticks == 10 && alone.runs == 1 && alone.wins == 1));
    CHECK((pair.best_score == 800 && pair.fastest_win_ticks == 0 && pair.runs == 1 && pair.wins == 0));
    CHECK((stored.runs.size() == 1 && stored.totals.runs == 1 && stored.totals.wins == 1));
}

TEST_CASE_METHOD(Player, "the library keeps a best for each size of party") {
    Recording recording = RecordedRun({.seed = "kept"}).recording();
    for (const auto& [players, score] : {std::pair{1, 100}, {2, 900}, {2, 300}, {3, 200}}) {
        recording.summary = shared_by(players, {.id = std::to_string(score), .mode = "descent", .score = score});
        keep_replay(user, recording);
    }
    const std::vector<KeptReplay> kept = list_replays(user);
    REQUIRE(kept.size() == 4);
    for (const KeptReplay& replay : kept) {
        CHECK(replay.best == (replay.summary.score != 300));
    }
}

TEST_CASE_METHOD(Player, "parties with the largest builds fit the records and the head of a replay", "[long]") {
    meatslicer::core::Random random{1};
    const auto rows = [&random](std::size_t count) {
        std::vector<HeldRow> held(count, {std::string(64, ' '), 1000});
        for (HeldRow& row : held) {
            std::ranges::generate(row.id, [&random] { return static_cast<char>(random.whole('a', 'z')); });
        }
        return held;
    };
    RunSummary run = shared_by(4, {.mode = "descent", .build = RunBuild{.items = rows(96), .perks = rows(32)}});
    for (Partner& partner : run.partners) {
        partner.build = RunBuild{.items = rows(96), .perks = rows(32)};
    }
    for (std::size_t count = 0; count < past_runs_kept; ++count) {
        run.id = std::to_string(count);
        enter_run(records, run);
    }
    CHECK(records.runs.front().partners.back().build.value().items.size() == 96);
    CHECK_FALSE(records.runs.back().build);
    {
        Records stored;
        Document file(user, records_file, value_of(stored));
        stored = records;
        file.save();
    }
    CHECK(load_records(user).runs.size() == past_runs_kept);

    Recording recording = RecordedRun({.seed = "kept"}).recording();
    recording.summary = run;
    keep_replay(user, recording);
    CHECK(list_replays(user).at(0).summary.players() == 4);
    CHECK(notices_of(user).empty());
}
