#include "platform/audio/music_player.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>

namespace meatslicer::platform {
namespace {

constexpr double shortest_fade_seconds = 0.01;

} // namespace

void MusicPlayer::crossfade_to(const std::filesystem::path& file, double seconds) {
    const auto step = static_cast<float>(1 / (std::max(seconds, shortest_fade_seconds) * sample_rate));
    for (Deck& deck : decks_) {
        deck.power_step = std::min(deck.power_step, -step);
    }
    if (file.empty()) {
        return;
    }
    try {
        decks_.push_back({.file = file, .reader = std::make_unique<OggReader>(file), .power_step = step});
    } catch (const std::runtime_error& failure) {
        problems_.report_file(file, failure.what());
    }
}

void MusicPlayer::render(std::span<StereoSample> bus) {
    decoded_.resize(bus.size());
    for (Deck& deck : decks_) {
        try {
            decode(deck);
        } catch (const std::runtime_error& failure) {
            problems_.report_file(deck.file, failure.what());
            deck.reader.reset();
            continue;
        }
        for (std::size_t at = 0; at < bus.size(); ++at) {
            deck.power = std::clamp(deck.power + deck.power_step, 0.0F, 1.0F);
            const float gain = std::sqrt(deck.power);
            bus[at].left += decoded_[at].left * gain;
            bus[at].right += decoded_[at].right * gain;
        }
    }
    std::erase_if(decks_, [](const Deck& deck) { return !deck.reader || (deck.power_step < 0 && deck.power <= 0); });
}

void MusicPlayer::decode(Deck& deck) {
    std::span<StereoSample> wanted = decoded_;
    while (!wanted.empty()) {
        const std::size_t count = deck.reader->read(wanted);
        wanted = wanted.subspan(count);
        deck.cursor += count;
        if (deck.cursor == 0) {
            throw std::runtime_error("is damaged");
        }
        if (!wanted.empty()) {
            deck.reader->rewind();
            deck.cursor = 0;
        }
    }
}

MusicPosition MusicPlayer::position() const {
    if (decks_.empty() || decks_.back().power_step < 0) {
        return {};
    }
    const Deck& deck = decks_.back();
    return {static_cast<double>(deck.cursor) / sample_rate, static_cast<double>(deck.reader->length()) / sample_rate};
}

} // namespace meatslicer::platform
