// The files of suspended runs. save_test.cpp has what is in them, and stress_test.cpp what befalls them.
#include "meatslicer/sim/staging.hpp"
#include "meatslicer/storage/content.hpp"
#include "meatslicer/storage/replay_library.hpp"
#include "meatslicer/storage/saves.hpp"
#include "meatslicer/storage/verify.hpp"
#include "support.hpp"

#include <algorithm>

using namespace meatslicer;
using namespace meatslicer::storage;
using namespace meatslicer::test;

namespace {

/// One launch of the game.
struct Launch {
    explicit Launch(const fs::path& root) : user(root) {}

    std::vector<RunSummary> list() { return saves.list(load_records(user)); }

    void save(const Recording& recording) {
        claim.save(recording);
        REQUIRE(writes.flush());
    }

    /// Plays as the game does, and never closes the save.
    void play(RecordedRun& run, int ticks) {
        for (; ticks > 0; --ticks) {
            if (const Recorder::Due due = run.play(1); due == Recorder::Due::snapshot) {
                save(run.recording());
            } else if (due == Recorder::Due::ticks) {
                claim.save_ticks(run.recorder.take_ticks());
            }
        }
        REQUIRE(writes.flush());
    }

    UserDir user;
    WriteQueue writes;
    Saves saves{user, writes, stock_tables()};
    Claim claim = saves.claim("descent").value();
};

struct Folder {
    Launch launch() const { return Launch(scratch.path()); }

    void take_up(Launch& game) {
        SavedRun saved = game.claim.load().value();
        run.world = *saved.world;
        run.content = saved.recording.content;
        run.recorder = Recorder(std::move(saved.recording), run.world);
        run.hashes.resize(run.world.tick + 1);
        game.save(run.recording());
    }

    ScratchDir scratch;
    fs::path file = scratch.path() / "run.mssave";
    RecordedRun run{sim::RunSetup{.seed = "suspended"}};
};

} // namespace

TEST_CASE_METHOD(Folder, "a run that is closed or killed and continued many times is one run with one replay",
                 "[long]") {
    const std::string id = run.recording().summary.id;
    launch().save(run.recording());
    const bool is_killed = GENERATE(false, true);
    for (const int ticks : {0, 1, 299, 300, 57, 400}) {
        const std::string before = slurp(file);
        const std::int64_t reached = run.world.tick;
        Launch game = launch();
        take_up(game);
        CHECK(reached - run.world.tick < (is_killed ? 12 : 1));
        game.play(run, ticks);
        if (!is_killed) {
            game.save(run.recording());
            CHECK(game.list().at(0).score == run.world.score);
        }
        CHECK(slurp(file).starts_with(before));
        CHECK(notices_of(game.user).empty());
    }
    RecordedRun unbroken({.seed = "suspended"});
    unbroken.play(static_cast<int>(run.world.tick));
    CHECK(std::ranges::equal(run.hashes, unbroken.hashes));

    Launch game = launch();
    take_up(game);
    Recording whole = run.recording();
    whole.summary.end = RunEnd::abandoned;
    game.claim.finish(whole);
    REQUIRE(game.writes.flush());
    CHECK(game.list().empty());
    const KeptReplay kept = list_replays(game.user).at(0);
    CHECK(kept.summary.id == id);
    const Recording replay = read_replay(kept.file, *stock_tables());
    CHECK_FALSE(verify(replay).mismatch);
    CHECK(replay.length() == run.world.tick);
    CHECK(replay.marks.size() == unbroken.recording().marks.size());
}

TEST_CASE_METHOD(Folder, "a modded run keeps its tables after the mod is gone") {
    const auto modded = std::make_shared<const sim::Content>(
        load_content(source_dir() / "data", std::array{source_dir() / "examples" / "soup_kitchen"}));
    sim::World world = sim::start_run(*modded, {});
    sim::add_item(world, *modded, world.players[0], modded->find<sim::ItemRow>("soup_bone"));
    launch().save(Recorder(modded, world, {.modded = true}).recording(world));
    const SavedRun saved = launch().claim.load().value();
    CHECK(saved.recording.summary.flags.modded);
    CHECK(same_tables(*saved.recording.content, *modded));
    CHECK((*saved.recording.content)[saved.world->players[0].items.at(0).item].id == "soup_bone");
}

TEST_CASE_METHOD(Folder, "a save that something else has written over is left alone, and the run gets a new file") {
    Launch game = launch();
    game.save(run.recording());
    const std::string other = RecordedRun({.seed = "another copy"}).bytes();
    spill(file, other);
    game.play(run, 400);
    CHECK((slurp(file) == other));
    CHECK(read_replay(scratch.path() / "run_2.mssave", *stock_tables()).length() > 380);

    game.saves.quick_save(run.recording());
    Recording whole = run.recording();
    whole.summary.end = RunEnd::died;
    game.claim.finish(whole);
    REQUIRE(game.writes.flush());
    CHECK(game.list().at(0).seed == "another copy");
    CHECK(game.saves.quick_load().value().recording.summary.seed == "suspended");
}

TEST_CASE_METHOD(Folder, "a copy of a save does not bring back a run that has ended") {
    const std::string copy = run.bytes();
    run.play(100);
    Recording whole = run.recording();
    whole.summary.end = RunEnd::died;
    launch().claim.finish(whole);
    spill(file, copy);
    for (int launches = 0; launches < 2; ++launches) {
        CHECK(launch().list().empty());
    }
    UserDir user(scratch.path());
    CHECK(load_records(user).runs.at(0).ticks == 100);
    CHECK(list_replays(user).at(0).summary.ticks == 100);
}

TEST_CASE_METHOD(Folder, "a save with a damaged end goes on from its last sound moment") {
    run.play(700);
    ReplayParts parts(run.bytes());
    parts.parts.back().payload.resize(20);
    for (const std::string& bytes : {parts.bytes(), run.bytes().substr(0, run.bytes().size() - 9)}) {
        spill(file, bytes);
        Launch game = launch();
        SavedRun saved = game.claim.load().value();
        CHECK(sim::hash_world(*saved.world) == run.hashes.back());
        CHECK_SAYS(notices_of(game.user), "goes on from the last sound moment, at 0:11");
        game.save(Recorder(std::move(saved.recording), *saved.world).recording(*saved.world));
        CHECK_FALSE(verify(read_replay(file, *stock_tables())).mismatch);
    }
}

TEST_CASE_METHOD(Folder, "one stray byte in the middle of a save loses none of the progress after it") {
    {
        Launch game = launch();
        game.save(run.recording());
        game.play(run, 2000);
        game.save(run.recording());
    }
    const std::string sound = slurp(file);
    const std::size_t second_snapshot = sound.find("SNAP", sound.find("INPT"));
    core::Random random{5};
    for (int round = 0; round < 12; ++round) {
        std::string bytes = sound;
        bytes[second_snapshot + random.below(sound.rfind("INPT") - second_snapshot)] ^= 0x10;
        spill(file, bytes);
        CHECK(sim::hash_world(*launch().claim.load().value().world) == run.hashes.back());
    }
}

TEST_CASE_METHOD(Folder, "ticks that no longer play as recorded are not played") {
    {
        Launch game = launch();
        game.save(run.recording());
        game.play(run, 30);
    }
    ReplayParts parts(slurp(file));
    parts.find("TABL").payload = replaced(parts.find("TABL").payload, "\"speed\": 178", "\"speed\": 900");
    spill(file, parts.bytes());
    CHECK(launch().claim.load().value().world->tick == 0);
}

TEST_CASE_METHOD(Folder, "a save that is past help is set aside, and saving works again") {
    spill(file, std::string(4096, '\0'));
    Launch game = launch();
    CHECK(game.list().empty());
    CHECK_SAYS(notices_of(game.user), "run.mssave.damaged");
    CHECK(fs::file_size(scratch.path() / "run.mssave.damaged") == 4096);
    game.save(run.recording());
    CHECK(read_replay(file, *stock_tables()).summary.seed == "suspended");
}

TEST_CASE_METHOD(Folder, "a save from a newer version is neither loaded, replaced nor deleted") {
    const std::string key = GENERATE("\"format\": ", "\"rules\": ");
    ReplayParts parts(run.bytes());
    parts.find("HEAD").payload = replaced(parts.find("HEAD").payload, key, key + "99");
    spill(file, parts.bytes());
    Launch game = launch();
    CHECK(game.list().empty());
    CHECK_FALSE(game.claim.load());
    game.save(run.recording());
    game.claim.finish(run.recording());
    REQUIRE(game.writes.flush());
    CHECK((slurp(file) == parts.bytes()));
    CHECK_SAYS(notices_of(game.user), "newer version");
}

TEST_CASE("a job that fails holds up its own lane, is reported, and is tried again") {
    WriteQueue writes;
    bool has_room = false;
    std::string done;
    writes.add("a", [&] { done += has_room ? "1" : throw std::runtime_error("no room"); });
    writes.add("a", [&] { done += "2"; });
    writes.add("b", [&] { done += "3"; });
    CHECK_FALSE(writes.flush());
    CHECK((done == "3" && writes.failure() == "no room"));
    has_room = true;
    CHECK(writes.flush());
    CHECK((done == "312" && writes.failure().empty()));
}
