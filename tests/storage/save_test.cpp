#include "meatslicer/bot/bot.hpp"
#include "meatslicer/sim/benchmarks.hpp"
#include "meatslicer/sim/modes/day_shift/day_shift.hpp"
#include "meatslicer/sim/queries.hpp"
#include "meatslicer/sim/scenario.hpp"
#include "meatslicer/sim/staging.hpp"
#include "meatslicer/storage/playback.hpp"
#include "support.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <set>
#include <variant>

using namespace meatslicer;
using namespace meatslicer::storage;
using namespace meatslicer::test;

namespace {

/// Plays two worlds side by side. One is never saved; the other goes through a snapshot again and again.
class Twins {
public:
    explicit Twins(const sim::World& start) : unbroken(start), continued_(start) {}

    void play(int ticks, int ticks_between_saves) {
        for (int tick = 0; tick < ticks; ++tick) {
            if (tick % ticks_between_saves == 0) {
                continued_ = Playback(Recorder(stock_tables(), continued_, {}).recording(continued_)).world();
                phases.insert(continued_.phase);
            }
            const sim::Inputs input{player(unbroken)};
            sim::step(continued_, *stock_tables(), input, events_);
            sim::step(unbroken, *stock_tables(), input, events_);
            for (const sim::Event& event : events_) {
                seen.insert(event.kind);
                if (event.kind == sim::EventKind::boss_attack) {
                    boss_moves.insert(event.move);
                }
            }
            if (sim::hash_world(unbroken) != sim::hash_world(continued_)) {
                FAIL("the continued run parted at tick " << unbroken.tick);
            }
        }
    }

    void change(const std::function<void(sim::World&)>& edit) {
        edit(unbroken);
        edit(continued_);
    }

    sim::World unbroken;
    std::function<sim::Input(const sim::World&)> player = rough_input;
    std::set<sim::Phase> phases;
    std::set<sim::EventKind> seen;
    std::set<sim::BossMove> boss_moves;

private:
    sim::World continued_;
    sim::Events events_;
};

void set_boss_health(sim::World& world, double share) {
    for (sim::Enemy& enemy : world.enemies) {
        enemy.hp = enemy.boss ? enemy.max_hp * share : enemy.hp;
    }
}

void continue_through_every_boss(int ticks_between_saves) {
    const sim::Content& content = *stock_tables();
    std::set<sim::BossMove> moves;
    std::set<int> shifts;
    std::set<int> plates_broken;
    for (const sim::BossRow& boss : content.bosses) {
        INFO(boss.id);
        Twins twins(
            sim::stage(content, {.floor = 19, .player = {.god = true}, .boss = {{.type = content.ref_to(boss)}}}));
        for (const double health : {1.0, 0.85, 0.6, 0.45, 0.1}) {
            // A zone's boss takes longer to show all that it has, and its room may hurt it meanwhile.
            const double share = boss.extra ? std::max(health, 0.9 * boss.enrage_below) : health;
            for (int spell = 0; spell < (boss.extra ? 3 : 1); ++spell) {
                twins.change([&](sim::World& world) { set_boss_health(world, share); });
                twins.play(360, ticks_between_saves);
            }
            const sim::BossMind& mind = twins.unbroken.boss.value().mind;
            if (const auto* foreman = std::get_if<sim::ForemanMind>(&mind)) {
                shifts.insert(foreman->shift);
            } else if (const auto* father = std::get_if<sim::PlateFatherMind>(&mind)) {
                plates_broken.insert(father->plates_broken);
            }
        }
        moves.merge(twins.boss_moves);
        CHECK(twins.seen.count(sim::EventKind::boss_attack) == 1);
        CHECK(twins.unbroken.boss.value().enraged);
    }
    CHECK(moves.size() == core::enum_count<sim::BossMove>());
    CHECK(shifts == std::set{0, 1, 2});
    CHECK(plates_broken.size() > 2);
}

void continue_through_every_proc(int ticks_between_saves) {
    const sim::Content& content = *stock_tables();
    std::array<bool, core::enum_count<sim::DamageKind>()> dealt{};
    std::set<sim::EventKind> seen;
    for (int index = 0; index < std::ssize(content.weapons); ++index) {
        INFO(content.weapons[index].id);
        // With every extra item and recipe nothing hurts him, which some procs wait for.
        const bool has_extras = index % 3 == 2;
        sim::Scenario scenario{
            .player = {.weapon = {index}, .active = {index % static_cast<int>(content.actives.size())}},
            .mode = content.find<sim::ModeRow>(has_extras ? "contract" : "boss_gauntlet"),
            .butcher = {index % static_cast<int>(content.butchers.size())}};
        for (const sim::ItemRow& item : content.items) {
            if (has_extras || !item.extra) {
                scenario.player.items.push_back({content.ref_to(item), 1});
            }
        }
        for (const sim::EnemyRow& enemy : content.enemies) {
            const auto place = static_cast<double>(scenario.enemies.size());
            scenario.enemies.push_back(
                {content.ref_to(enemy), 300 + 35 * place, 260, index % 2 == 0, 60 + 900 * place});
        }
        // Where the first dash leaves its fire.
        scenario.enemies.push_back({.x = scenario.player.x + 10, .y = scenario.player.y, .hp = 500, .pinned = true});
        Twins twins(sim::stage(content, scenario));
        twins.change([](sim::World& world) { world.players[0].hp = world.players[0].max_hp = 40; });
        twins.play(150, ticks_between_saves);
        seen.merge(twins.seen);
        for (const sim::DamageKind kind : core::all_of<sim::DamageKind>()) {
            dealt[static_cast<std::size_t>(kind)] |= twins.unbroken.log.by_kind[kind].damage > 0;
        }
        for (const sim::Tally& tally : twins.unbroken.log.by_quirk.values) {
            dealt[static_cast<std::size_t>(sim::DamageKind::quirk)] |= tally.damage > 0;
        }
    }
    for (const sim::EventKind status : {sim::EventKind::ignited, sim::EventKind::chilled, sim::EventKind::stunned,
                                        sim::EventKind::rooted, sim::EventKind::pulled}) {
        INFO(core::name_of(status));
        CHECK(seen.contains(status));
    }
    for (const sim::DamageKind kind : core::all_of<sim::DamageKind>()) {
        INFO(core::name_of(kind));
        CHECK((dealt[static_cast<std::size_t>(kind)] || kind == sim::DamageKind::weapon ||
               kind == sim::DamageKind::machinery));
    }
}

} // namespace

TEST_CASE("A save keeps the recipes made, and the weapons that they cut") {
    const sim::Content& content = *stock_tables();
    sim::Scenario scenario{.mode = content.find<sim::ModeRow>("contract")};
    for (const sim::RecipeRow& recipe : content.recipes) {
        for (const sim::ItemRef item : recipe.items) {
            scenario.player.items.push_back({item, 1});
        }
    }
    scenario.enemies.push_back({.x = 700, .y = 320, .hp = 1e6});
    Twins twins(sim::stage(content, scenario));
    twins.play(60, 20); // It fails if the twin that is saved ever differs.
    const sim::Player& player = twins.unbroken.players[0];
    CHECK(std::ssize(player.recipes) ==
          2 + std::ranges::count(content.recipes, sim::WeaponRef{}, &sim::RecipeRow::weapon));
    CHECK(player.arms.sidearm == content.find<sim::WeaponRow>("knucklebones"));
    CHECK(player.arms.special == content.find<sim::WeaponRow>("rotisserie"));
}

TEST_CASE("save, load and go on equals unbroken play through every boss and phase", "[long]") {
    continue_through_every_boss(23);
}

TEST_CASE("save, load and go on equals unbroken play with every weapon, proc and active") {
    continue_through_every_proc(7);
}

TEST_CASE("save, load and go on at every tick of every boss and proc", "[.soak]") {
    continue_through_every_boss(1);
    continue_through_every_proc(1);
}

TEST_CASE("save, load and go on equals unbroken play through ten minutes of each mode", "[.soak]") {
    const sim::Content& content = *stock_tables();
    for (const sim::ModeRow& mode : content.modes) {
        INFO(mode.id);
        bot::Bot bot(bot::Skill::expert);
        Twins twins(sim::start_run(content, {.seed = "soak", .mode = content.ref_to(mode), .god = true}));
        twins.player = [&](const sim::World& world) { return bot.play(world, content); };
        twins.play(10 * 60 * sim::ticks_per_second, 37);
        CHECK((mode.has_sites() ? twins.unbroken.over() : twins.unbroken.floor > 2));
    }
}

TEST_CASE("nothing that play can reach is too large to load", "[long]") {
    const sim::Content& content = *stock_tables();
    Twins(sim::stage_benchmark(content, sim::Benchmark::maxed)).play(200, 99);
    for (const sim::ModeRow& mode : content.modes) {
        if (mode.has_sites()) {
            continue;
        }
        INFO(mode.id);
        sim::World world = sim::start_run(
            content, {.mode = content.ref_to(mode), .dial = 10, .start_floor = sim::max_floor, .god = true});
        for (const sim::ItemRow& item : content.items) {
            for (int tier = 0; tier < item.cap; ++tier) {
                sim::add_item(world, content, world.players[0], content.ref_to(item));
            }
        }
        for (const sim::RoomType type : {sim::RoomType::combat, sim::RoomType::boss}) {
            if (const auto room = std::ranges::find(world.rooms, type, &sim::Room::type); room != world.rooms.end()) {
                sim::Events unseen;
                sim::warp_to_room(world, content, static_cast<int>(room - world.rooms.begin()), unseen);
                Twins(world).play(300, 99);
            }
        }
    }
}

TEST_CASE("a save on each tick around a clear, a draft, a revive and a death changes nothing") {
    const sim::Content& content = *stock_tables();
    sim::World start = sim::start_run(content, {.seed = "each tick"});
    sim::add_item(start, content, start.players[0], content.find<sim::ItemRow>("second_skin"));
    sim::add_item(start, content, start.players[0], content.find<sim::ItemRow>("reroll_rib"));
    sim::give_weapon(start.players[0], content, content.find<sim::WeaponRow>("ribcage_repeater"));
    sim::give_xp(start, content, start.players[0], 30);
    Twins twins(start);
    const auto play_until = [&](sim::EventKind kind) {
        for (int ticks = 0; ticks < 3000 && twins.seen.count(kind) == 0; ticks += 10) {
            twins.play(10, 1);
        }
        REQUIRE(twins.seen.count(kind) == 1);
    };
    play_until(sim::EventKind::perk_taken);
    play_until(sim::EventKind::room_cleared);
    for (const sim::EventKind kind : {sim::EventKind::revived, sim::EventKind::died}) {
        twins.change([&](sim::World& world) {
            world.players[0].hp = 1;
            world.hazards.push_back({.position = core::canvas_size / 2, .radius = 600, .life = 5});
            world.hazards.back().attacker.how = sim::HarmKind::fire;
        });
        play_until(kind);
    }
    twins.play(10, 1);
    CHECK(twins.phases == std::set{sim::Phase::playing, sim::Phase::draft, sim::Phase::dead});
}

TEST_CASE("every job can be saved through to its ending", "[jobs]") {
    const sim::Content& content = *stock_tables();
    for (const sim::ModeRow& mode : content.modes) {
        if (!mode.has_sites()) {
            continue;
        }
        INFO(mode.id);
        Twins twins(sim::start_run(content, {.seed = "ending", .mode = content.ref_to(mode)}));
        twins.change([](sim::World& world) {
            sim::day_shift::state_of(world).time_left = 0.5;
            for (sim::Body& body : world.room().bodies.list) {
                body.hp = sim::day_shift::is_to_be_broken(world, body) ? 0 : body.hp;
            }
        });
        twins.play(150, 30);
        CHECK(twins.unbroken.over());
    }
}

TEST_CASE("every mode with floors can be saved through to its ending", "[long]") {
    const sim::Content& content = *stock_tables();
    for (const sim::ModeRow& mode : content.modes) {
        if (mode.has_sites()) {
            continue;
        }
        INFO(mode.id);
        const int floor = std::max(mode.final_floor, 1);
        Twins twins(sim::start_run(
            content, {.seed = "ending", .mode = content.ref_to(mode), .start_floor = floor, .god = true}));
        twins.play(400, 10);
        twins.change([&](sim::World& world) {
            const auto lair = std::ranges::find(world.rooms, sim::RoomType::boss, &sim::Room::type);
            sim::Events unseen;
            sim::warp_to_room(world, content, static_cast<int>(lair - world.rooms.begin()), unseen);
        });
        for (int ticks = 0; ticks < 3000 && twins.unbroken.log.bosses_killed == 0; ticks += 20) {
            twins.change([](sim::World& world) { set_boss_health(world, 1e-9); });
            twins.play(20, 10);
        }
        twins.play(300, 10);
        CHECK(twins.unbroken.log.bosses_killed == 1);
        CHECK((twins.unbroken.won_at > 0) == (mode.final_floor > 0));
    }
}

TEST_CASE("a 30-minute run is under 3 MB, with a hand that never rests") {
    // With no items on a deep floor, the rooms stay crowded and the snapshots large.
    const int floor = GENERATE(1, 15);
    const sim::Content& content = *stock_tables();
    RecordedRun run({.seed = "long", .start_floor = floor, .god = true});
    bot::Bot bot(bot::Skill::expert);
    core::Random hand{5};
    for (sim::Events events; run.world.tick < 30 * 60 * sim::ticks_per_second;) {
        sim::Input input = bot.play(run.world, content);
        input.aim_x += hand.whole(-20, 20);
        input.aim_y += hand.whole(-20, 20);
        sim::step(run.world, content, {input}, events);
        run.recorder.record({input}, run.world);
    }
    const std::size_t size = run.bytes().size();
    CHECK(run.world.log.kills > 100);
    CHECK(size < 3'000'000);
}
