#include "meatslicer/view/sound/sound_director.hpp"

#include "view/sound/arena_sounds.hpp"
#include "view/sound/voice_names.hpp"

#include <fmt/format.h>

namespace meatslicer::view {
namespace {

constexpr int floor_tracks = 5;
constexpr double quick_fade_seconds = 0.7;
constexpr double slow_fade_seconds = 2.5;

void follow_world(Jukebox& jukebox, const sim::World& world, const sim::Content& content, const ModeSounds& mode) {
    if (const std::optional<MusicCue> music = mode.music(world, content)) {
        jukebox.follow(music->track, music->fade_seconds);
    } else if (world.phase == sim::Phase::dead) {
        jukebox.follow("death", slow_fade_seconds);
    } else if (world.phase == sim::Phase::victory || world.phase == sim::Phase::retired) {
        jukebox.follow("victory", slow_fade_seconds);
    } else if (world.boss) {
        jukebox.follow(voice_of(content[world.boss->boss]), quick_fade_seconds);
    } else if (world.zone) {
        jukebox.follow(content[world.zone].voice, slow_fade_seconds);
    } else {
        jukebox.follow(fmt::format("floor_{}", (world.floor - 1) % floor_tracks + 1), slow_fade_seconds);
    }
}

} // namespace

SoundDirector::SoundDirector(platform::Speaker& speaker)
    : speaker_(speaker), jukebox_(speaker), arena_(std::make_unique<ArenaSounds>(speaker)) {}

SoundDirector::~SoundDirector() = default;

void SoundDirector::hear(const sim::World& world, const sim::Content& content, const sim::Events& events) {
    arena_->hear(world, content, events);
    follow_world(jukebox_, world, content, arena_->mode_sounds(world, content));
}

void SoundDirector::enter(const sim::World& world, const sim::Content& content) {
    arena_ = std::make_unique<ArenaSounds>(speaker_);
    follow_world(jukebox_, world, content, arena_->mode_sounds(world, content));
}

void SoundDirector::enter_title() {
    jukebox_.follow("title", quick_fade_seconds);
}

void SoundDirector::play(MenuSound sound) {
    speaker_.play(fmt::format("menu_{}", core::name_of(sound)), {.priority = platform::Priority::important, .cap = 2});
}

void SoundDirector::set_volumes(double effects, double music) {
    effects_volume_ = effects;
    music_volume_ = music;
    apply_volumes();
}

void SoundDirector::set_muted(bool muted) {
    muted_ = muted;
    apply_volumes();
}

void SoundDirector::apply_volumes() {
    speaker_.set_volumes(muted_ ? 0 : effects_volume_, muted_ ? 0 : music_volume_);
}

} // namespace meatslicer::view
