#include "commands.hpp"
#include "output.hpp"

#include "meatslicer/sim/benchmarks.hpp"
#include "meatslicer/sim/floor/generate.hpp"
#include "meatslicer/sim/queries.hpp"
#include "meatslicer/storage/content.hpp"
#include "meatslicer/storage/ids.hpp"
#include "meatslicer/storage/scenario.hpp"
#include "meatslicer/storage/verify.hpp"

#include <algorithm>
#include <chrono>
#include <fmt/format.h>
#include <numeric>

namespace meatslicer::commands {
namespace {

using sim::Stat;

Json player_report(const sim::Player& player) {
    const bool counts_ammo = player.arms.special && !player.arms.endless_ammo;
    return {{"x", player.position.x},  {"y", player.position.y},
            {"hp", player.hp},         {"max_hp", player.max_hp},
            {"shield", player.shield}, {"ammo", counts_ammo ? Json(player.arms.ammo) : Json()}};
}

Json stats_report(const sim::World& world) {
    Json stats;
    for (const Stat stat : {Stat::damage, Stat::fire_rate, Stat::move_speed, Stat::shot_speed, Stat::range, Stat::size,
                            Stat::magnet, Stat::xp_gain, Stat::knockback, Stat::crit_chance, Stat::crit_damage,
                            Stat::armor, Stat::luck, Stat::pierce, Stat::bounce}) {
        stats[std::string(core::name_of(stat))] = world.players.front().stat(stat);
    }
    return stats;
}

Json room_report(const sim::Room& room) {
    std::string doors;
    for (const sim::Side side : core::all_of<sim::Side>()) {
        if (room.doors[side].to >= 0) {
            doors += core::name_of(side).front();
        }
    }
    return {{"x", room.x},
            {"y", room.y},
            {"type", core::name_of(room.type)},
            {"shape", core::name_of(room.shape)},
            {"theme", core::name_of(room.theme)},
            {"doors", doors}};
}

} // namespace

void scenario(const sim::Content& content, const std::filesystem::path& file) {
    const sim::ScenarioResult result = sim::run_scenario(content, storage::read_scenario(file, content));
    const sim::World& world = result.world;
    Json enemies = Json::array();
    for (const sim::Enemy& enemy : result.enemies) {
        enemies.push_back(
            {{"x", enemy.position.x}, {"y", enemy.position.y}, {"hp", enemy.hp}, {"max_hp", enemy.max_hp}});
    }
    print({{"ticks", world.tick},
           {"hash", core::to_hex(sim::hash_world(world))},
           {"score", world.score},
           {"kills", world.log.kills},
           {"power", sim::power_score(world, content)},
           {"pressure", world.pressure},
           {"damage_dealt", result.damage_dealt},
           {"enemy_shots", world.log.hostile_shots},
           {"enemy_count", world.enemies.size()},
           {"player", player_report(world.players.front())},
           {"enemies", enemies},
           {"stats", stats_report(world)}});
}

void floor(const sim::Content& content, const FloorOptions& options) {
    const sim::ModeRow& mode = content.modes[storage::choose_row("mode", options.mode, content.modes)];
    for (int index = 0; index < options.count; ++index) {
        const std::string seed = seed_of_run(options.seed, index);
        Json rooms = Json::array();
        sim::ModeState state = sim::fresh_state(mode);
        for (const sim::Room& room : sim::generate_floor(content, mode, core::hash_text(seed), options.floor, state)) {
            rooms.push_back(room_report(room));
        }
        print({{"seed", seed}, {"floor", options.floor}, {"rooms", rooms}});
    }
}

Status verify(const sim::Content& stock, const std::filesystem::path& file) {
    const storage::Recording recording = storage::read_replay(file, stock);
    const storage::Verdict verdict = storage::verify(recording);
    const sim::World& world = verdict.world;
    const storage::RunFlags& flags = recording.summary.flags;
    Json report{{"ok", !verdict.mismatch},
                {"ticks", verdict.ticks},
                {"score", world.score},
                {"hash", core::to_hex(sim::hash_world(world))},
                {"mode", sim::mode_of(world, *recording.content).id},
                {"seed", world.setup.seed},
                {"date", recording.summary.date},
                {"practice", flags.practice || world.setup.practice()},
                {"stock_tables", storage::same_but_for_wording(*recording.content, stock)},
                {"assisted", flags.assisted},
                {"floor", world.floor},
                {"dial", world.setup.dial},
                {"rules", recording.rules},
                {"cut_short", recording.cut_short}};
    if (const auto& mismatch = verdict.mismatch) {
        report.update({{"tick", mismatch->tick},
                       {"field", mismatch->field},
                       {"field_tick", mismatch->field_tick},
                       {"recorded", mismatch->recorded},
                       {"played", mismatch->played}});
        complain(fmt::format("{}: differs from tick {}; at tick {}, {} was recorded as {} and plays as {}",
                             recording.source, mismatch->tick, mismatch->field_tick, mismatch->field,
                             mismatch->recorded, mismatch->played));
    }
    print(report);
    return verdict.mismatch ? Status::check_failed : Status::fine;
}

void bench(const sim::Content& content, const std::string& benchmark, bool lasting) {
    constexpr int warm_up_ticks = 300;
    constexpr int timed_ticks = 1800;
    constexpr double lasting_hp = 1e15;
    const int chosen = storage::choose_name("benchmark", benchmark, enum_names(sim::Benchmark{}));
    sim::World world = sim::stage_benchmark(content, static_cast<sim::Benchmark>(chosen));
    sim::Events events;
    std::vector<double> times;
    times.reserve(timed_ticks);
    std::size_t shots_peak = 0;
    const std::vector<sim::Body>& bodies = world.room().bodies.list;
    std::ptrdiff_t least_moving = std::ssize(bodies);
    for (int tick = 0; tick < warm_up_ticks + timed_ticks; ++tick) {
        if (lasting) {
            for (sim::Enemy& enemy : world.enemies) {
                enemy.hp = enemy.max_hp = lasting_hp;
            }
        }
        const sim::Inputs inputs{sim::benchmark_input(world)};
        const auto start = std::chrono::steady_clock::now();
        sim::step(world, content, inputs, events);
        const std::chrono::duration<double, std::micro> took = std::chrono::steady_clock::now() - start;
        if (tick >= warm_up_ticks) {
            times.push_back(took.count());
            shots_peak = std::max(shots_peak, world.shots.size() + world.shards.size());
            const auto has_moved = [](const sim::Body& body) { return body.position != body.previous; };
            least_moving = std::min(least_moving, std::ranges::count_if(bodies, has_moved));
        }
    }
    std::sort(times.begin(), times.end());
    const double mean = std::accumulate(times.begin(), times.end(), 0.0) / timed_ticks;
    print({{"tick_us", {{"mean", mean}, {"p99", times[timed_ticks * 99 / 100]}, {"max", times.back()}}},
           {"shots_peak", shots_peak},
           {"bodies", bodies.size()},
           {"moving", least_moving},
           {"enemy_count", world.enemies.size()},
           {"hash", core::to_hex(sim::hash_world(world))}});
}

} // namespace meatslicer::commands
