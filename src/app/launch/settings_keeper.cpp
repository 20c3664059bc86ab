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

SettingsKeeper::SettingsKeeper(storage::UserDir& user, storage::WriteQueue& writes, const Options& options)
    : user_(user), writes_(writes), live_(with_flags(storage::load_settings(user), options)), live_when_saved_(live_) {}

SettingsKeeper::~SettingsKeeper() {
    save_changes();
}

void SettingsKeeper::save_changes() {
    if (live_ != live_when_saved_) {
        writes_.add("settings", [&user = user_, before = live_when_saved_, after = live_] {
            storage::save_settings(user, before, after);
        });
        live_when_saved_ = live_;
    }
}

} // namespace meatslicer::app
