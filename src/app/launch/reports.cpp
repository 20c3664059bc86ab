#include "app/launch/reports.hpp"

#include "meatslicer/platform/system.hpp"
#include "meatslicer/storage/files.hpp"
#include "meatslicer/view/world/arena_view.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace meatslicer::app {
namespace {

using Json = nlohmann::ordered_json;

constexpr double status_interval = 0.1;

/// What the player's seat has: null for a bot, a replay, or a seat that is empty or waiting.
Json device_json(App& app, int player) {
    const Context& context = app.context();
    if (!context.run || app.world() != &context.run->world() || !context.run->is_hands_on()) {
        return nullptr;
    }
    const platform::InputDevice* device = context.seats.device_of(player);
    if (context.seats.is_taken(player) && !context.seats.is_shared()) {
        return "any";
    }
    return device == nullptr ? Json() : Json(device->is_pad() ? "pad" : "keyboard");
}

Json players_json(App& app) {
    Json players = Json::array();
    if (app.world() == nullptr) {
        return players;
    }
    for (const sim::Player& player : app.world()->players) {
        players.push_back({{"x", player.position.x},
                           {"y", player.position.y},
                           {"hp", player.hp},
                           {"level", player.level},
                           {"aim", {player.aim_point.x, player.aim_point.y}},
                           {"pulls", player.arms.pulls},
                           {"state", player.away           ? "away"
                                     : player.has_fallen() ? "fallen"
                                                           : "standing"},
                           {"device", device_json(app, player.index)}});
    }
    return players;
}

/// Null unless the run on show is on a site.
Json job_json(App& app) {
    const RunSession* run = app.context().run.get();
    if (run == nullptr || app.world() != &run->world() || !run->content()[run->world().setup.mode].has_sites()) {
        return nullptr;
    }
    const storage::RunSummary summary = run->summary();
    const storage::JobSheet& job = *summary.job;
    return {{"mode", summary.mode}, {"site", job.site},     {"balance", job.balance},      {"things", job.things},
            {"broken", job.broken}, {"litres", job.litres}, {"best_combo", job.best_combo}};
}

std::string status_json(App& app) {
    const sim::World none{
        .setup = {.seed = app.context().next_run.seed}, .floor = 0, .players = {{.aim_point = {}, .hp = 0}}};
    const sim::World& world = app.world() != nullptr ? *app.world() : none;
    const sim::Player& player = world.players.front();
    const Json status{
        {"screen", app.screen().name()},
        {"tick", world.tick},
        {"floor", world.floor},
        {"score", world.score},
        {"seed", world.setup.seed},
        {"player", {{"x", player.position.x}, {"y", player.position.y}, {"hp", player.hp}}},
        {"aim", {player.aim_point.x, player.aim_point.y}},
        {"enemy_count", world.enemies.size()},
        {"pulls", player.arms.pulls},
        {"players", players_json(app)},
        {"job", job_json(app)},
    };
    return status.dump(-1, ' ', false, Json::error_handler_t::replace);
}

double rounded(double value) {
    return std::round(value * 1000) / 1000;
}

Json spread_of(std::vector<double> samples) {
    if (samples.empty()) {
        return nullptr;
    }
    std::sort(samples.begin(), samples.end());
    return {
        {"mean", rounded(std::accumulate(samples.begin(), samples.end(), 0.0) / static_cast<double>(samples.size()))},
        {"p99", rounded(samples[(samples.size() * 99 + 99) / 100 - 1])},
        {"max", rounded(samples.back())}};
}

} // namespace

void StatusFile::keep_fresh(App& app) {
    if (app.screen().name() != last_screen_ || since_written_.seconds() >= status_interval) {
        write(app);
    }
}

void StatusFile::write(App& app) {
    if (file_.empty()) {
        return;
    }
    storage::post_file(file_, status_json(app) + '\n');
    last_screen_ = app.screen().name();
    since_written_.lap();
}

void BenchReport::add_frame(App& app, double seconds, double processor_seconds) {
    frame_ms_.push_back(seconds * 1000);
    cpu_ms_.push_back(processor_seconds * 1000);
    if (const sim::World* world = app.world()) {
        const std::pair place{world->floor, world->room_index};
        if (std::exchange(place_, place).value_or(place) != place) {
            door_cpu_ms_.push_back(cpu_ms_.back());
        }
    }
    draw_calls_.push_back(app.window().canvas().draw_calls());
    if (app.context().run) {
        effects_ms_.push_back(app.context().run->arena().counts().update_ms);
    }
}

std::string BenchReport::json(App& app) const {
    const Json report{
        {"frame_ms", spread_of(frame_ms_)},
        {"startup_ms", rounded(startup_seconds * 1000)},
        {"peak_rss_mib", rounded(platform::peak_memory_mib())},
        {"cpu_ms", spread_of(cpu_ms_)},
        {"door_cpu_ms", spread_of(door_cpu_ms_)},
        {"effects_ms", spread_of(effects_ms_)},
        {"draw_calls", spread_of(draw_calls_)},
        {"renderer", app.window().renderer_name()},
        {"frames", frame_ms_.size()},
    };
    return report.dump();
}

} // namespace meatslicer::app
