#pragma once

#include "meatslicer/platform/audio.hpp"

#include <algorithm>
#include <string>
#include <vector>

namespace meatslicer::test {

/// A speaker that writes down what it is asked to play.
struct Notebook : platform::Speaker {
    struct Entry {
        std::string effect;
        platform::Playback playback;
    };

    std::vector<Entry> played;
    std::vector<Entry> held;
    std::vector<std::string> music;
    double effects_volume = -1;
    double music_volume = -1;

    void play(std::string_view effect, const platform::Playback& playback) override {
        played.push_back({std::string(effect), playback});
    }
    void hold(std::string_view effect, const platform::Playback& playback) override {
        held.push_back({std::string(effect), playback});
    }
    void play_music(std::string_view track, double) override { music.emplace_back(track); }
    platform::MusicPosition music_position() const override { return {}; }
    void set_volumes(double effects, double music_slider) override {
        effects_volume = effects;
        music_volume = music_slider;
    }
    std::optional<std::string> take_notice() override { return std::nullopt; }

    /// Played or held.
    bool heard(std::string_view effect) const {
        return std::ranges::count(played, effect, &Entry::effect) + std::ranges::count(held, effect, &Entry::effect) >
               0;
    }
    void forget_effects() {
        played.clear();
        held.clear();
    }
};

} // namespace meatslicer::test
