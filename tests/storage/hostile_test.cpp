#include "meatslicer/sim/scenario.hpp"
#include "meatslicer/storage/playback.hpp"
#include "meatslicer/storage/scenario.hpp"
#include "support.hpp"

#include <limits>

using namespace meatslicer;
using namespace meatslicer::storage;
using namespace meatslicer::test;

namespace {

sim::World fight() {
    const sim::Content& content = *stock_tables();
    const char* scenario = R"({"player": {"weapon": "hemophage", "god": true, "items": {"ember_jar": 1}}, "boss": {},
        "enemies": [{"type": "spitter", "x": 800}], "input": [{"ticks": 150, "fire": true, "aim": [0, 0]}]})";
    return sim::run_scenario(content, parse_scenario(scenario, "fight", content)).world;
}

const std::string& sound_file() {
    static const std::string bytes = [] {
        RecordedRun run(fight(), stock_tables());
        run.play(310);
        return run.bytes();
    }();
    return bytes;
}

std::string refusal(const std::string& bytes) {
    return error_of([&] { const Playback playback(opened(bytes)); });
}

std::string refusal_after(const std::function<void(ReplayParts&)>& tamper) {
    ReplayParts file(sound_file());
    tamper(file);
    return refusal(file.bytes());
}

std::string refusal_with(std::string_view tag, std::string_view from, std::string_view to) {
    return refusal_after(
        [&](ReplayParts& file) { file.find(tag).payload = replaced(file.find(tag).payload, from, to); });
}

std::string refusal_of_world(const std::function<void(sim::World&)>& tamper) {
    sim::World world = fight();
    tamper(world);
    return refusal(replay_bytes(Recorder(stock_tables(), world, {}).recording(fight())));
}

} // namespace

TEST_CASE("a file that is no replay, or a newer one, is refused by name") {
    CHECK(refusal_after([](ReplayParts&) {}) == "no error");
    CHECK(refusal("") == "gift: the file is empty");
    CHECK(refusal("{\"inputs\": []}") == "gift: not a MeatSlicer replay or save");
    CHECK_SAYS(refusal(sound_file().substr(0, 40)), "cut short or damaged");
    CHECK_SAYS(refusal_with("HEAD", "\"format\": 2", "\"format\": 3"), "from a newer version of the game (format 3");
}

TEST_CASE("a replay past a limit is refused before it costs anything") {
    CHECK_SAYS(refusal_after([](ReplayParts& file) { file.find("SNAP").claimed_size = 0xffffffff; }),
               "limit of 16777216 unpacked bytes in one chunk");
    CHECK_SAYS(refusal_after([](ReplayParts& file) { file.find("SNAP").claimed_size = 10; }), "does not unpack");
    CHECK_SAYS(refusal_after([](ReplayParts& file) {
                   file.parts.resize(200, {"MORE", 0, "", 16'000'000});
               }),
               "limit of 1073741824 unpacked bytes");
    CHECK_SAYS(refusal_after([](ReplayParts& file) { file.find("INPT").ticks = 0x7fffffff; }),
               "ticks between snapshots");
    CHECK_SAYS(refusal_after([](ReplayParts& file) { file.find("LAYO").payload.assign(1 << 20, '['); }),
               "nested deeper");
    CHECK_SAYS(refusal_after([](ReplayParts& file) { file.parts.push_back(file.find("TABL")); }), "two sets of tables");

    // A few bytes that would stand for four thousand million empty records.
    CHECK_SAYS(refusal_after([](ReplayParts& file) {
                   file.find("LAYO").payload = R"({"world": {"list": {"list": {"record": {}}}}})";
                   file.find("SNAP").payload.clear();
                   for (int list = 0; list < 100; ++list) {
                       file.find("SNAP").payload += "\xff\xff\x03";
                   }
               }),
               "limit of 1000000 values");
}

TEST_CASE("every id, index, count and float of a snapshot is checked") {
    CHECK_SAYS(refusal_with("SNAP", "hemophage", "hemophagX"), "players[0].arms.special: unknown weapon \"hemophagX\"");
    CHECK_SAYS(refusal_with("SNAP", "playing", "flaying"), "phase: unknown phase");
    CHECK_SAYS(refusal_with("TABL", "\"id\": \"spitter\"", "\"id\": \"../../x\""), "an id is up to 64 of a-z");
    using sim::World;
    using Limits = std::numeric_limits<double>;
    CHECK_SAYS(refusal_of_world([](World& world) { world.players[0].position.x = Limits::quiet_NaN(); }),
               "players[0].position.x");
    CHECK_SAYS(refusal_of_world([](World& world) { world.enemies[0].hp = Limits::infinity(); }), "enemies[0].hp");
    CHECK_SAYS(refusal_of_world([](World& world) { world.floor = -4; }), "floor");
    CHECK_SAYS(refusal_of_world([](World& world) { world.room_index = 77; }), "room_index");
    CHECK_SAYS(refusal_of_world([](World& world) { world.rooms.clear(); }), "room");
    CHECK_SAYS(refusal_of_world([](World& world) { world.rooms[0].doors[sim::Side::east].to = 900; }), "door");
    CHECK_SAYS(refusal_of_world([](World& world) { world.enemies.resize(500, world.enemies[0]); }), "enemies");
    CHECK_SAYS(refusal_of_world([](World& world) { world.enemies[0].type = {}; }), "enemies");
    CHECK_SAYS(refusal_of_world([](World& world) { world.players[0].items[0].item = {}; }), "item");
    CHECK_SAYS(refusal_of_world([](World& world) { world.setup.mode = {}; }), "mode");
    CHECK_SAYS(refusal_of_world([](World& world) { world.players[0].stats[sim::Stat::split] = 1e9; }), "split");
}

TEST_CASE("damage later in a replay shortens it") {
    for (const char* tag : {"SNAP", "INPT"}) {
        ReplayParts file(sound_file());
        file.find(tag, 1).payload.resize(7);
        const Recording recording = opened(file.bytes());
        const int sound_ticks = recording.segments[1].tick;
        Playback playback(recording);
        playback.seek(305);
        CHECK(playback.tick() == sound_ticks);
        CHECK(playback.finished());
        CHECK_SAYS(playback.notice(), "damaged");
        playback.seek(5);
        CHECK(playback.tick() == 5);
    }
}

TEST_CASE("a stranger's text comes out printable and short") {
    ReplayParts file(sound_file());
    std::string& head = file.find("HEAD").payload;
    head = replaced(head, "\"seed\": \"", "\"seed\": \"\\u001b[2J\\n%n{}" + std::string(3000, 'x'));
    const std::string seed = opened(file.bytes()).summary.seed;
    CHECK(seed.starts_with("?[2J?%n{}x"));
    CHECK(seed.size() == 200);
}

TEST_CASE("a snapshot with random bytes changed is refused, or else is safe to step") {
    const Recording sound = opened(sound_file());
    ReplayParts file(sound_file());
    file.parts = {file.find("SNAP")};
    const std::string snapshot = file.parts[0].payload;
    core::Random random{11};
    int played = 0;
    constexpr int tries = 300;
    for (int attempt = 0; attempt < tries; ++attempt) {
        file.parts[0].payload = snapshot;
        for (int changes = 0; changes < 3; ++changes) {
            const int at = random.below(snapshot.size());
            file.parts[0].payload[at] = static_cast<char>(random.bits());
        }
        std::promise<std::string> chunk;
        chunk.set_value(file.bytes().substr(8));
        Recording recording = sound;
        recording.segments[0].snapshot = chunk.get_future();
        error_of([&] {
            Playback playback(recording);
            playback.seek(30);
            played += playback.tick() == 30 ? 1 : 0;
        });
    }
    CHECK(played > tries / 20);
    CHECK(played < tries);
}
