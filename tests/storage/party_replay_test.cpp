#include "meatslicer/bot/trial.hpp"
#include "meatslicer/sim/party.hpp"
#include "meatslicer/sim/staging.hpp"
#include "meatslicer/storage/playback.hpp"
#include "meatslicer/storage/verify.hpp"
#include "support.hpp"

using namespace meatslicer;
using namespace meatslicer::storage;
using namespace meatslicer::test;

namespace {

/// Every room is two screens each way, and bare.
std::shared_ptr<const sim::Content> with_great_halls() {
    sim::Content content = *stock_tables();
    content.layouts.clear();
    for (sim::ShapeRules& shape : content.rules.shapes.values) {
        shape.bounds = {48, 48, 1872, 1232};
    }
    return std::make_shared<const sim::Content>(content);
}

} // namespace

TEST_CASE("two players with different builds fight through a floor of rooms four screens large, and it replays") {
    const auto content = with_great_halls();
    REQUIRE(!sim::find_fault(*content));
    sim::World world = sim::start_run(*content, {.seed = "pair",
                                                 .mode = content->find<sim::ModeRow>("contract"),
                                                 .butcher = {0},
                                                 .partners = {{2}},
                                                 .god = true});
    const sim::WeaponRef firsts = world.players[0].arms.special;
    const sim::WeaponRef seconds = world.players[1].arms.special;
    REQUIRE(firsts != seconds);
    REQUIRE(world.players[0].stats.values != world.players[1].stats.values);

    Recorder recorder(content, world, {});
    core::Vec2 furthest_camera;
    std::array<int, 2> times_targeted{};
    const bot::Trial trial = bot::run_trial(world, *content, {.skill = bot::Skill::expert, .max_floor = 1},
                                            [&](const sim::Inputs& inputs, const sim::World& now) {
                                                recorder.record(inputs, now);
                                                furthest_camera.x = std::max(furthest_camera.x, now.camera.position.x);
                                                furthest_camera.y = std::max(furthest_camera.y, now.camera.position.y);
                                                for (const sim::Enemy& enemy : now.enemies) {
                                                    ++times_targeted.at(enemy.target);
                                                }
                                            });
    INFO((trial.fault ? trial.fault->path : ""));
    CHECK(trial.outcome == bot::Outcome::max_floor);
    CHECK(world.log.bosses_killed == 1);
    CHECK((times_targeted[0] > 0 && times_targeted[1] > 0));
    CHECK((furthest_camera.x > 900 && furthest_camera.y > 600));
    for (const sim::WeaponRef weapon : {firsts, seconds}) {
        const auto tally = std::ranges::find(world.log.by_weapon, weapon, &sim::WeaponTally::weapon);
        CHECK((tally != world.log.by_weapon.end() && tally->tally.kills > 0));
    }

    const Recording recording = opened(replay_bytes(recorder.recording(world)));
    CHECK_FALSE(verify(recording).mismatch);
    Playback playback(recording);
    playback.seek(playback.length() - 1);
    sim::Events unseen;
    playback.step(unseen);
    CHECK(sim::hash_world(playback.world()) == sim::hash_world(world));
    CHECK(playback.notice().empty());
}

TEST_CASE("a run that players join and leave at any tick stays sound, and replays") {
    const auto [seed, mode] =
        GENERATE(table<int, std::string>({{1, "descent"}, {2, "contract"}, {3, "boss_gauntlet"}}));
    const auto& content = stock_tables();
    sim::Random random = sim::Random::derive(seed, "comings and goings");
    sim::World world =
        sim::start_run(*content, {.seed = std::to_string(seed), .mode = content->find<sim::ModeRow>(mode)});
    Recorder recorder(content, world, {});
    std::array bots{bot::Bot(bot::Skill::expert, 0), bot::Bot(bot::Skill::expert, 1), bot::Bot(bot::Skill::expert, 2),
                    bot::Bot(bot::Skill::expert, 3)};
    sim::Events events;
    int changes = 0;
    std::optional<sim::Fault> fault;
    while (world.tick < 6000 && !world.over() && !fault) {
        sim::Inputs inputs;
        for (int place = 0; place < sim::max_players; ++place) {
            inputs[place] = place < std::ssize(world.players) ? bots[place].play(world, *content) : sim::Input{};
            inputs[place].join = random.chance(0.1) ? 1 + random.below(content->butchers.size()) : 0;
            inputs[place].leave = random.chance(0.002);
        }
        sim::step(world, *content, inputs, events);
        recorder.record(inputs, world);
        changes += events.count(sim::EventKind::joined) + events.count(sim::EventKind::left);
        fault = sim::find_fault(world, *content, sim::Rooms::present);
    }
    INFO((fault ? fault->path : ""));
    CHECK(!fault);
    CHECK(changes > 5);
    CHECK_FALSE(verify(opened(replay_bytes(recorder.recording(world)))).mismatch);
}
