#include "meatslicer/sim/modes/day_shift/day_shift.hpp"
#include "meatslicer/storage/replay_library.hpp"
#include "storage/support.hpp"

#include <algorithm>

using namespace meatslicer;
using namespace meatslicer::storage;
using namespace meatslicer::test;

namespace {

struct Clerk {
    ScratchDir scratch;
    UserDir user{scratch.path()};
    Records records = load_records(user);

    bool add(const std::string& mode, const JobSheet& job, RunEnd end = RunEnd::won, int ticks = 600) {
        return record_run(user, records,
                          {.id = std::to_string(records.runs.size()),
                           .mode = mode,
                           .end = end,
                           .ticks = ticks,
                           .won_at = end == RunEnd::won ? ticks : 0,
                           .timed = mode == "clear_out",
                           .score = std::max<std::int64_t>(job.balance, 0),
                           .job = job});
    }
};

RecordedRun shift_at(const std::string& site) {
    const sim::Content& content = *stock_tables();
    return RecordedRun(
        {.seed = "1", .mode = content.find<sim::ModeRow>("day_shift"), .site = content.find<sim::SiteRow>(site)});
}

} // namespace

TEST_CASE_METHOD(Clerk, "a best stands for one job on one site", "[jobs]") {
    CHECK(add("day_shift", {"head_office", 900}));
    CHECK(add("day_shift", {"farm_shop", 100}));
    CHECK(add("audit", {"head_office", 2}, RunEnd::died));
    CHECK_FALSE(add("day_shift", {"head_office", 899}));
    CHECK_FALSE(add("day_shift", {"head_office", 5000}, RunEnd::abandoned));
    CHECK(add("clear_out", {"head_office", 10}, RunEnd::won, 500));
    CHECK_FALSE(add("clear_out", {"head_office", 99}, RunEnd::won, 501));
    CHECK(add("clear_out", {"head_office", 1}, RunEnd::won, 499));

    const Records stored = load_records(user);
    CHECK(stored.of_job("day_shift", "head_office").best_score == 900);
    CHECK(stored.of_job("day_shift", "head_office").runs == 3);
    CHECK(stored.of_job("day_shift", "farm_shop").best_score == 100);
    CHECK(stored.of_job("clear_out", "head_office").fastest_win_ticks == 499);
    CHECK(stored.of_job("clear_out", "farm_shop").runs == 0);
    CHECK(notices_of(user).empty());
}

TEST_CASE_METHOD(Clerk, "jobs have totals of their own, and a debt is remembered", "[jobs]") {
    add("day_shift", {"farm_shop", -4000, 300, 120, 55.5, 31}, RunEnd::died);
    add("audit", {"farm_shop", 4, 300, 5, 2.0, 40});

    const Records stored = load_records(user);
    CHECK(stored.totals.runs + stored.totals.deaths + stored.totals.floors + stored.totals.score == 0);
    CHECK(stored.modes.empty());
    CHECK(stored.job_totals.jobs == 2);
    CHECK(stored.job_totals.passed == 1);
    CHECK(stored.job_totals.broken == 125);
    CHECK(stored.of_site("farm_shop").best_combo == 40);
    CHECK(stored.of_site("farm_shop").most_litres == 55.5);
    CHECK(stored.runs.back().job.value().balance == -4000);
}

TEST_CASE_METHOD(Clerk, "the best replay of each site outlasts the recent ones", "[jobs]") {
    Recording recording = shift_at("farm_shop").recording();
    recording.summary.end = RunEnd::won;
    for (std::size_t run = 0; run < recent_replays_kept + 3; ++run) {
        recording.summary.id = std::to_string(run);
        recording.summary.job->site = run == 0 ? "farm_shop" : "head_office";
        recording.summary.score = run == 1 ? 900 : 10;
        keep_replay(user, recording);
    }
    std::vector<std::string> bests;
    for (const KeptReplay& replay : list_replays(user)) {
        if (replay.best) {
            bests.push_back(replay.summary.id);
        }
    }
    CHECK(bests == std::vector<std::string>{"1", "0"});
    CHECK(list_replays(user).size() == recent_replays_kept + 2);
}

TEST_CASE("a job's summary has no build or killer, and its timeline marks a meltdown and no floor", "[jobs]") {
    RecordedRun run = shift_at("incubator");
    sim::day_shift::state_of(run.world).office.rage = 1;
    sim::day_shift::state_of(run.world).time_left = 1;
    for (sim::Events events; !run.world.over();) {
        sim::step(run.world, *run.content, {}, events);
        run.recorder.record({}, run.world);
    }
    const Recording recording = run.recording();
    CHECK(recording.summary.end == RunEnd::died);
    CHECK(recording.summary.job.value().site == "incubator");
    CHECK((!recording.summary.build && !recording.summary.fatal_blow && recording.summary.killed_by.empty()));
    REQUIRE(recording.marks.size() == 1);
    CHECK(recording.marks[0].kind == MarkKind::incident);
}
