#include "meatslicer/sim/staging.hpp"
#include "meatslicer/storage/content.hpp"
#include "meatslicer/storage/playback.hpp"
#include "meatslicer/storage/replay_library.hpp"
#include "meatslicer/storage/verify.hpp"
#include "support.hpp"

#include <algorithm>
#include <fmt/format.h>

using namespace meatslicer;
using namespace meatslicer::storage;
using namespace meatslicer::test;

namespace {

const RecordedRun& sample() {
    static const RecordedRun run = [] {
        RecordedRun played({.seed = "offal"});
        played.play(1500);
        return played;
    }();
    return run;
}

/// Returns how often it had to rejoin.
int play_out(Playback& playback) {
    int jumps = 0;
    for (sim::Events events; !playback.finished();) {
        jumps += playback.step(events) ? 1 : 0;
    }
    return jumps;
}

/// The same recording under tables that play differently: what a later release's rules would do to it.
Recording under_other_rules(const RecordedRun& run) {
    Recording recording = opened(run.bytes());
    auto altered = std::make_shared<sim::Content>(*recording.content);
    altered->enemies[altered->find<sim::EnemyRow>("shambler").index].push *= 1.5;
    recording.content = altered;
    return recording;
}

} // namespace

TEST_CASE("a replay plays every tick as it was played") {
    Playback playback(opened(sample().bytes()));
    REQUIRE(playback.length() == 1500);
    CHECK(same_tables(playback.content(), *stock_tables()));
    std::vector<std::uint64_t> hashes{sim::hash_world(playback.world())};
    for (sim::Events events; !playback.finished();) {
        playback.step(events);
        hashes.push_back(sim::hash_world(playback.world()));
    }
    CHECK(std::ranges::equal(hashes, sample().hashes));
    CHECK(playback.notice().empty());
}

TEST_CASE("seeking lands on the recorded tick, forward and back") {
    Playback playback(sample().recording());
    core::Random random{3};
    for (int seeks = 0; seeks < 40; ++seeks) {
        const int tick = random.whole(-20, 1520);
        playback.seek(tick);
        REQUIRE(playback.tick() == std::clamp(tick, 0, 1500));
        REQUIRE(sim::hash_world(playback.world()) == sample().hashes[playback.tick()]);
    }
}

TEST_CASE("snapshots and autosaves come at each door and every few seconds, and marks at floors, bosses and hits") {
    sim::World start = sim::start_run(*stock_tables(), {.seed = "marks"});
    sim::give_weapon(start.players[0], *stock_tables(), stock_tables()->find<sim::WeaponRow>("ribcage_repeater"));
    start.players[0].arms.endless_ammo = true;
    start.players[0].hp = start.players[0].max_hp = 500;
    RecordedRun run(start, stock_tables());
    std::vector<int> doors;
    std::vector<int> hits;
    int since_save = 0;
    for (sim::Events events; run.world.floor < 2 && run.world.tick < 60'000;) {
        const sim::Input input = rough_input(run.world);
        sim::step(run.world, *run.content, {input}, events);
        since_save = run.recorder.record({input}, run.world) == Recorder::Due::snapshot ? 0 : since_save + 1;
        if (since_save >= 5 * 60 || (events.count(sim::EventKind::room_entered) > 0 && since_save != 0)) {
            FAIL("no autosave by tick " << run.world.tick);
        }
        if (events.count(sim::EventKind::room_entered) > 0) {
            doors.push_back(static_cast<int>(run.world.tick));
        }
        if (events.count(sim::EventKind::hurt) > 0) {
            hits.push_back(static_cast<int>(run.world.tick));
        }
    }
    REQUIRE(run.world.floor == 2);
    const Recording recording = opened(run.bytes());
    for (const int door : doors) {
        CHECK(std::ranges::count(recording.segments, door, &Recording::Segment::tick) == 1);
    }
    core::EnumMap<MarkKind, std::vector<int>> marked;
    for (const Mark& mark : recording.marks) {
        marked[mark.kind].push_back(mark.tick);
    }
    CHECK(marked[MarkKind::floor] == std::vector<int>{0, recording.length()});
    CHECK(marked[MarkKind::boss].size() == 1);
    REQUIRE_FALSE(hits.empty());
    CHECK(marked[MarkKind::hit] == hits);
}

TEST_CASE("with a rule altered, an old replay still plays to its recorded end, with the notice") {
    Playback playback(under_other_rules(sample()));
    CHECK(playback.notice().empty());
    CHECK(play_out(playback) > 0);
    CHECK(sim::hash_world(playback.world()) == sample().hashes.back());
    CHECK_SAYS(playback.notice(), "different rules");
}

TEST_CASE("verify plays from the seed, and names the first tick and field that differ") {
    const Verdict honest = verify(opened(sample().bytes()));
    CHECK_FALSE(honest.mismatch);
    CHECK(honest.ticks == 1500);
    CHECK(sim::hash_world(honest.world) == sample().hashes.back());

    const Recording altered = under_other_rules(sample());
    RecordedRun parallel({.seed = "offal"}, altered.content);
    parallel.play(1500);
    const auto first = std::ranges::mismatch(parallel.hashes, sample().hashes).in1 - parallel.hashes.begin();
    const Verdict verdict = verify(altered);
    REQUIRE(verdict.mismatch);
    CHECK(verdict.mismatch->tick == first);
    CHECK_FALSE(verdict.mismatch->field.empty());
}

TEST_CASE("verify trusts no snapshot and no head") {
    sim::World head_start = sim::start_run(*stock_tables(), {.seed = "cheat"});
    head_start.score = 5000;
    CHECK(verify(RecordedRun(head_start, stock_tables()).recording()).mismatch.value().field == "score");

    RecordedRun midway({.seed = "cheat"});
    midway.play(50);
    midway.world.players[0].rerolls = 9;
    midway.play(10);
    CHECK(verify(midway.recording()).mismatch.value().field == "players[0].rerolls");

    Recording boast = sample().recording();
    boast.summary.score += 1;
    CHECK(verify(boast).mismatch.value().field == "head.score");
}

TEST_CASE("a scored Daily Cut must be the run of its date") {
    const sim::Content& content = *stock_tables();
    RecordedRun run(sim::daily_setup(content, content.find<sim::ModeRow>("daily_cut"), "2026-01-31"));
    run.play(30);
    Recording recording = run.recording();
    recording.summary.date = "2026-01-31T23:00:00Z";
    CHECK_FALSE(verify(recording).mismatch);
    recording.summary.date = "2026-02-01T09:00:00Z";
    CHECK(verify(recording).mismatch.value().field == "setup.seed");

    sim::RunSetup eased = run.world.setup;
    eased.dial = -10;
    recording = RecordedRun(eased).recording();
    recording.summary.date = "2026-01-31T23:00:00Z";
    CHECK(verify(recording).mismatch.value().field == "setup.dial");
}

TEST_CASE("an edit from the console is practice, and plays back with no notice") {
    RecordedRun run({.seed = "console"});
    run.play(20);
    for (const char* id : {"ember_jar", "lucky_coin"}) {
        sim::add_item(run.world, *run.content, run.world.players[0], run.content->find<sim::ItemRow>(id));
        run.recorder.record_edit(run.world);
    }
    run.play(20);
    Playback playback(opened(run.bytes()));
    CHECK(play_out(playback) == 1);
    CHECK(sim::hash_world(playback.world()) == run.hashes.back());
    CHECK(playback.notice().empty());
    CHECK(playback.recording().summary.flags.practice);
}

TEST_CASE("a replay cut short anywhere plays as far as it goes") {
    const std::string whole = sample().bytes();
    int longest = -1;
    for (std::size_t twentieths = 0; twentieths <= 20; ++twentieths) {
        const std::string part = whole.substr(0, (whole.size() - 1) * twentieths / 20);
        const std::string error = error_of([&] {
            Playback playback(opened(part));
            play_out(playback);
            CHECK(sim::hash_world(playback.world()) == sample().hashes[playback.tick()]);
            CHECK_SAYS(playback.notice(), "cut short");
            CHECK(verify(playback.recording()).mismatch.value().field == "head.length");
            CHECK(playback.tick() >= longest);
            longest = playback.tick();
        });
        CHECK((error == "no error" || longest == -1));
    }
    CHECK(longest == 1500);
}

TEST_CASE("an old file is compared only on the fields that it recorded") {
    // To this release, a renamed field is one that the file lacks and one that has since been dropped.
    ReplayParts file(sample().bytes());
    std::string& layout = file.find("LAYO").payload;
    layout = replaced(layout, "\"attacks_landed\"", "\"since_dropped\"");
    REQUIRE(sample().world.log.attacks_landed > 0);
    const Recording old = opened(file.bytes());
    CHECK_FALSE(verify(old).mismatch);
    Playback playback(old);
    CHECK(play_out(playback) == 0);
    playback.seek(0);
    playback.seek(1500);
    CHECK(playback.world().log.attacks_landed == 0);
    CHECK(playback.world().score == sample().world.score);
}

TEST_CASE("the library keeps the last 20 and each mode's best, and leaves other files alone") {
    const ScratchDir scratch;
    UserDir user(scratch.path());
    Recording recording = RecordedRun({.seed = "kept"}).recording();
    write_replay(user.replays() / "from a friend.msreplay", recording);
    const auto keep = [&](int day, const std::string& mode, int score, RunFlags flags = {}) {
        recording.summary = {.id = fmt::format("../../{}", day),
                             .date = fmt::format("2020-01-{:02}T00:00:00Z", day),
                             .mode = mode,
                             .flags = flags,
                             .score = score};
        keep_replay(user, recording);
    };
    keep(1, "descent", 900);
    keep(2, "contract", 5);
    keep(3, "descent", 99999, {.practice = true});
    for (int day = 4; day <= 30; ++day) {
        keep(day, "descent", day);
    }
    keep(30, "descent", 31);

    const std::vector<KeptReplay> kept = list_replays(user);
    REQUIRE(kept.size() == 23);
    CHECK(kept[0].summary.score == 31);
    CHECK(kept[19].summary.score == 11);
    CHECK((kept[20].best && kept[20].summary.mode == "contract"));
    CHECK((kept[21].best && kept[21].summary.score == 900));
    CHECK(kept[22].file.filename() == "from a friend.msreplay");
    CHECK(notices_of(user).empty());
}

TEST_CASE("the library keeps the last 20 played when the clock is set back") {
    const ScratchDir scratch;
    UserDir user(scratch.path());
    Recording recording = RecordedRun({.seed = "kept"}).recording();
    for (int run = 1; run <= 25; ++run) {
        recording.summary = {.id = std::to_string(run),
                             .date = fmt::format("{}-01-{:02}T00:00:00Z", run <= 20 ? 2026 : 2025, run),
                             .flags = {.practice = true},
                             .score = run};
        keep_replay(user, recording);
    }
    std::vector<std::int64_t> scores;
    for (const KeptReplay& replay : list_replays(user)) {
        scores.push_back(replay.summary.score);
    }
    REQUIRE(scores.size() == 20);
    CHECK(std::ranges::min(scores) == 6);
}
