#include "meatslicer/storage/settings.hpp"

#include "meatslicer/storage/records.hpp"
#include "storage/user/document.hpp"

#include <algorithm>

namespace meatslicer::storage {
namespace {

constexpr int lowest_frame_cap = 30;

Settings stored_settings(UserDir& user) {
    Settings settings;
    const Document document(user, settings_file, value_of(settings));
    return settings;
}

} // namespace

Settings load_settings(UserDir& user) {
    Settings settings = stored_settings(user);
    settings.best = load_records(user).of(mirrored_mode).best_score;
    if (settings.frame_cap != 0) {
        settings.frame_cap = std::max(settings.frame_cap, lowest_frame_cap);
    }
    return settings;
}

void save_settings(UserDir& user, const Settings& before, const Settings& after) {
    Settings stored;
    Document document(user, settings_file, value_of(stored));
    const std::int64_t best = std::max(stored.best, after.best);
    after.apply_fields([&](const auto&... now) {
        before.apply_fields([&](const auto&... then) {
            stored.apply_fields([&](auto&... kept) { ((kept = now == then ? kept : now), ...); });
        });
    });
    stored.best = best;
    document.save();
}

} // namespace meatslicer::storage
