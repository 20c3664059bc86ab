#include "app/launch/settings_keeper.hpp"

#include "meatslicer/core/containers.hpp"

#include <chrono>

namespace meatslicer::app {
namespace {

constexpr core::EnumMap<Difficulty, int> dial_of{{-5, 0, 5, 10}};

storage::Settings with_flags(storage::Settings settings, const Options& options) {
    if (options.difficulty) {
        settings.pressure_dial = dial_of[*options.difficulty];
    }
    settings.pressure_dial = options.dial.value_or(settings.pressure_dial);
    settings.hd_remaster = options.hd.value_or(settings.hd_remaster);
    settings.fullscreen = options.fullscreen || (settings.fullscreen && !options.window);
    settings.vsync = settings.vsync && options.bench.empty() && options.max_fps != 0;
    return settings;
}

} // namespace

SettingsKeeper::SettingsKeeper(storage::UserDir& user, const Options& options)
    : user_(user), stored_(storage::load_settings(user)), live_(with_flags(stored_, options)), live_when_saved_(live_) {
}

SettingsKeeper::~SettingsKeeper() {
    writing_ = {};
    save_changes();
}

void SettingsKeeper::save_changes() {
    const bool is_busy = writing_.valid() && writing_.wait_for(std::chrono::seconds(0)) != std::future_status::ready;
    if (is_busy || live_ == live_when_saved_) {
        return;
    }
    live_.apply_fields([&](const auto&... now) {
        live_when_saved_.apply_fields([&](const auto&... before) {
            stored_.apply_fields([&](auto&... kept) { ((kept = now == before ? kept : now), ...); });
        });
    });
    live_when_saved_ = live_;
    writing_ =
        std::async(std::launch::async, [&user = user_, settings = stored_] { storage::save_settings(user, settings); });
}

} // namespace meatslicer::app
