#include "meatslicer/bot/bot.hpp"
#include "meatslicer/bot/trial.hpp"
#include "meatslicer/sim/modes/contract/contract.hpp"
#include "meatslicer/sim/queries.hpp"
#include "meatslicer/sim/validity.hpp"
#include "meatslicer/storage/playback.hpp"
#include "meatslicer/storage/records.hpp"
#include "meatslicer/storage/saves.hpp"
#include "meatslicer/storage/verify.hpp"
#include "meatslicer/words/blame.hpp"
#include "support.hpp"

#include <fmt/format.h>

// The bot played these files on release 1.0, and the expected figures are what that release reported.
using namespace meatslicer;
using namespace meatslicer::storage;
using namespace meatslicer::test;

namespace {

fs::path played(const char* name) {
    return source_dir() / "tests" / "fixtures" / "format_1" / "played" / name;
}

/// Opens bytes as the game opens a suspended run.
SavedRun continued(const std::string& bytes, const std::string& mode) {
    const ScratchDir scratch;
    spill(scratch.path() / "run.mssave", bytes);
    UserDir user(scratch.path());
    WriteQueue writes;
    Saves saves(user, writes, stock_tables());
    return saves.claim(mode).value().load().value();
}

/// The bot goes on until `done`, or for ten minutes.
Recording play_on(const SavedRun& saved, const std::function<bool(const sim::World&)>& done) {
    sim::World world = *saved.world;
    Recorder recorder(saved.recording, world);
    bot::Bot bot(bot::Skill::expert);
    sim::Events events;
    for (int tick = 0; tick < 600 * sim::ticks_per_second && !done(world); ++tick) {
        const sim::Inputs inputs{bot.play(world, *saved.recording.content)};
        sim::step(world, *saved.recording.content, inputs, events);
        recorder.record(inputs, world);
    }
    REQUIRE(done(world));
    return opened(replay_bytes(recorder.recording(world)));
}

} // namespace

TEST_CASE("a Contract of release 1.0, saved in mid-fight with a barrel lit, opens whole") {
    const SavedRun saved = continued(slurp(played("contract.mssave")), "contract");
    const sim::World& world = *saved.world;
    const sim::Player& player = world.players.at(0);
    CHECK((world.tick == 22'405 && world.floor == 4 && world.score == 12'245 && world.enemies.size() == 12));
    CHECK((player.hp == 9 && player.level == 8 && player.items.size() == 10 && player.perks.size() == 5));
    CHECK(player.stat(sim::Stat::damage) == 1.2);
    CHECK(world.stat(sim::WorldStat::enemy_health) == 1.1087999999999998);
    CHECK((world.purse == 36 && world.key == sim::Key::blue));
    CHECK(sim::contract::supplies_of(world, player).plating == 2);
    CHECK(sim::contract::state_of(world).keycard_room == 9);

    const std::vector<sim::Body>& barrels = world.room().bodies.list;
    CHECK(barrels.size() == 4);
    const auto lit = std::ranges::find(barrels, core::Vec2{820, 130}, &sim::Body::position);
    REQUIRE(lit != barrels.end());
    CHECK(lit->fuse == Approx(0.6 - sim::dt));
    CHECK(lit->explosive.radius == 105);
    CHECK(lit->mass == 0);
    CHECK_FALSE(sim::mode_of(world, *saved.recording.content).phases_hold);
}

TEST_CASE("it goes on through the locked door to the next floor, and all of it can be watched") {
    const Recording whole = play_on(continued(slurp(played("contract.mssave")), "contract"),
                                    [](const sim::World& world) { return world.floor == 5; });
    Playback playback(whole);
    int barrels_blown = 0;
    for (sim::Events events; !playback.finished();) {
        playback.step(events);
        REQUIRE(!playback.world().over());
        const bool is_new = playback.tick() > 22'405;
        barrels_blown +=
            is_new ? static_cast<int>(std::ranges::count(events, sim::HarmKind::barrel, &sim::Event::harm)) : 0;
    }
    CHECK(barrels_blown > 0);
    CHECK(playback.tick() == whole.length());
    CHECK(playback.world().floor == 5);
    CHECK(playback.world().score == whole.summary.score);
}

TEST_CASE("it can be played to The Foreman's death, on the floors and with the things that it began with", "[long]") {
    const SavedRun saved = continued(slurp(played("contract.mssave")), "contract");
    const sim::Content& content = *saved.recording.content;
    sim::World world = *saved.world;
    world.setup.god = true;
    const bot::Trial trial = bot::run_trial(world, content, {.skill = bot::Skill::expert});
    CHECK(trial.outcome == bot::Outcome::won);
    CHECK(content[trial.bouts.back().boss].id == "the_foreman");
    CHECK((content.items.size() == 82 && content.enemies.size() == 11 && content.bosses.size() == 10));
    CHECK((trial.recipes.empty() && world.log.zones.empty()));
}

TEST_CASE("with any member that the migration reads gone, the snapshot is refused by name or is safe to play") {
    const std::string key =
        GENERATE(as<std::string>(), "player", "draft", "stats", "items", "item", "tier", "scraps", "keycard", "arms",
                 "timers", "setup", "mode", "floor", "rooms", "props", "area", "enemies", "source", "boss", "mind");
    CAPTURE(key);
    ReplayParts file(slurp(played("contract.mssave")));
    ReplayParts::Part last = file.parts.back();
    REQUIRE(last.tag == "SNAP");
    file.parts.resize(&file.find("SNAP") - file.parts.data());
    file.parts.push_back(std::move(last));
    std::string& layout = file.find("LAYO").payload;
    const std::string quoted = '"' + key + "\": ";
    for (std::size_t at = 0; (at = layout.find(quoted, at + 1)) != std::string::npos;) {
        layout.insert(at + 1, "not_");
    }
    const std::string error = error_of([&] {
        const Playback playback(opened(file.bytes()));
        sim::World world = playback.world();
        sim::Events events;
        sim::step(world, playback.content(), {}, events);
        CHECK_FALSE(sim::find_fault(world, playback.content()));
    });
    CHECK((error == "no error" || error.starts_with("gift: snapshot at tick 0")));
}

TEST_CASE("a Descent of release 1.0 verifies, and still does once it has been continued") {
    const Recording recording = read_replay(played("descent.msreplay"), *stock_tables());
    const Verdict verdict = verify(recording);
    CHECK_FALSE(verdict.mismatch);
    CHECK((verdict.ticks == 20'728 && verdict.world.floor == 3));

    // Cut where its ledger can only be guessed: it holds items and perks that came by turns.
    ReplayParts file(slurp(played("descent.msreplay")));
    file.parts.resize(&file.find("SNAP", static_cast<int>(recording.segments.size() * 2 / 3)) - file.parts.data() + 1);
    const SavedRun saved = continued(file.bytes(), "descent");
    const std::size_t held = saved.world->holdings.size();
    REQUIRE(held > 5);
    CHECK_FALSE(verify(play_on(saved, [&](const sim::World& world) { return world.holdings.size() > held; })).mismatch);
}

TEST_CASE("a killer that release 1.0 stored as a sentence becomes an id, and reads as it did") {
    const auto [sentence, id] = GENERATE(table<std::string, std::string>({{"a grinder", "grinder"},
                                                                          {"a Runner", "runner"},
                                                                          {"an Exploder's blast", "exploder"},
                                                                          {"an elite Brood Sac", "brood_sac"},
                                                                          {"an elite Spitter's shot", "spitter"},
                                                                          {"The Foreman's touch", "the_foreman"},
                                                                          {"a Gristler's pool", "gristler"}}));
    const ScratchDir scratch;
    spill(scratch.path() / "records.json",
          fmt::format(R"({{"format": 1, "runs": [{{"end": "died", "killed_by": "{}"}}]}})", sentence));
    UserDir user(scratch.path());
    const RunSummary run = load_records(user).runs.at(0);
    CHECK(run.killed_by == id);
    const FatalBlow blow = run.fatal_blow.value();
    CHECK(words::describe_killer(*stock_tables(), run.killed_by, blow.how, blow.elite) == sentence);
}
