#include "platform/audio/mixer.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace meatslicer::platform {
namespace {

/// Ordinary effects together may be no louder than this, so that a crowd never pushes the music or a cue down.
constexpr float crowd_ceiling = 0.8F;

/// The level of a vital sound at which the rest is ducked fully, and how much is then taken off each bus.
constexpr float full_duck_level = 0.25F;
constexpr float music_duck = 0.5F;
constexpr float ordinary_duck = 0.6F;
constexpr float duck_release = 1 - 1 / (sample_rate * 0.15F);
constexpr float glide = 1 / (sample_rate * 0.005F);

/// Loudness goes roughly as amplitude to the power 0.6, so this makes half a slider sound about half as loud.
float slider_gain(double position) {
    return position > 0 ? static_cast<float>(std::pow(std::min(position, 1.0), 1.5)) : 0;
}

/// Lifts both buses so that the default sliders, near the middle, give an ordinary listening level.
constexpr float music_lift = 1.5F;
constexpr float effects_lift = 2.0F;

/// Arrives exactly, so that mute is digital silence and nothing decays into slow denormal numbers.
float approach(float value, float goal) {
    return std::abs(goal - value) < 1e-4F ? goal : value + (goal - value) * glide;
}

} // namespace

Mixer::Mixer(const std::filesystem::path& assets)
    : music_folder_(assets / "music"), bank_(assets / "sfx", problems_), music_player_(problems_),
      crowd_limiter_(crowd_ceiling) {}

void Mixer::play(std::string_view effect, const Playback& playback) {
    if (const Effect* found = bank_.find(effect)) {
        const std::scoped_lock lock(mutex_);
        voices_.play(*found, playback);
    }
}

void Mixer::hold(std::string_view effect, const Playback& playback) {
    if (const Effect* found = bank_.find(effect)) {
        const std::scoped_lock lock(mutex_);
        voices_.hold(*found, playback);
    }
}

void Mixer::play_music(std::string_view track, double fade_seconds) {
    auto file = track.empty() ? std::filesystem::path() : music_folder_ / (std::string(track) + ".ogg");
    const std::scoped_lock lock(mutex_);
    music_request_ = {std::move(file), fade_seconds};
}

MusicPosition Mixer::music_position() const {
    const std::scoped_lock lock(mutex_);
    return music_position_;
}

void Mixer::set_volumes(double effects, double music) {
    const std::scoped_lock lock(mutex_);
    wanted_gains_ = {slider_gain(effects) * effects_lift, slider_gain(music) * music_lift};
}

void Mixer::render(std::span<StereoSample> output) {
    for (std::vector<StereoSample>* bus : {&music_, &ordinary_, &vital_}) {
        bus->assign(output.size(), {});
    }
    std::unique_lock lock(mutex_);
    voices_.render(ordinary_, vital_);
    music_position_ = music_player_.position();
    const std::optional<MusicRequest> request = std::exchange(music_request_, std::nullopt);
    const Gains goal = wanted_gains_;
    lock.unlock();

    if (request) {
        music_player_.crossfade_to(request->file, request->fade_seconds);
    }
    music_player_.render(music_);
    crowd_limiter_.process(ordinary_);
    blend(output, goal);
    final_limiter_.process(output);
}

void Mixer::blend(std::span<StereoSample> output, Gains goal) {
    // With effects turned off, music that dips for a sound nobody hears would seem broken.
    const float audible = std::min(1.0F, goal.effects / full_duck_level);
    for (std::size_t at = 0; at < output.size(); ++at) {
        const StereoSample vital = vital_[at];
        const float decayed = vital_level_ > 1e-4F ? vital_level_ * duck_release : 0;
        vital_level_ = std::max({decayed, std::abs(vital.left), std::abs(vital.right)});
        ducking_ = approach(ducking_, std::min(1.0F, vital_level_ / full_duck_level) * audible);
        gains_ = {approach(gains_.effects, goal.effects), approach(gains_.music, goal.music)};
        const float music = gains_.music * (1 - music_duck * ducking_);
        const float ordinary = gains_.effects * (1 - ordinary_duck * ducking_);
        output[at] = {music_[at].left * music + ordinary_[at].left * ordinary + vital.left * gains_.effects,
                      music_[at].right * music + ordinary_[at].right * ordinary + vital.right * gains_.effects};
    }
}

} // namespace meatslicer::platform
