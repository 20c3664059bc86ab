#include "platform/audio/effect_bank.hpp"

#include "platform/audio/ogg_reader.hpp"
#include "platform/sdl_handle.hpp"

#include <SDL_mixer.h>
#include <algorithm>
#include <stdexcept>
#include <utility>

namespace meatslicer::platform {

EffectBank::EffectBank(std::filesystem::path folder, Problems& problems)
    : folder_(std::move(folder)), problems_(problems), loader_([this] { load(); }) {}

EffectBank::~EffectBank() {
    abandoned_ = true;
    loader_.join();
}

const Effect* EffectBank::find(std::string_view name) const {
    if (!loaded_) {
        return nullptr;
    }
    const auto found = effects_.find(name);
    if (found == effects_.end()) {
        problems_.report_file(folder_ / (std::string(name) + "_0.ogg"), "is missing");
        return nullptr;
    }
    return &found->second;
}

void EffectBank::load() {
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder_, error), end; !error && !abandoned_ && entry != end;
         entry.increment(error)) {
        if (entry->path().extension() != ".ogg") {
            continue;
        }
        try {
            load_take(entry->path());
        } catch (const std::runtime_error& failure) {
            problems_.report_file(entry->path(), failure.what());
        }
    }
    SDL_TLSCleanup(); // SDL frees a thread's error message only if it started the thread.
    loaded_ = true;
}

void EffectBank::load_take(const std::filesystem::path& file) {
    const std::unique_ptr<Mix_Chunk, decltype(&Mix_FreeChunk)> chunk(Mix_LoadWAV(to_utf8(file).c_str()), Mix_FreeChunk);
    if (!chunk || chunk->alen < sizeof(StereoSample)) {
        throw std::runtime_error("is damaged");
    }
    const std::span frames(reinterpret_cast<const StereoSample*>(chunk->abuf), chunk->alen / sizeof(StereoSample));
    Take take(frames.size());
    std::ranges::transform(frames, take.begin(), [](StereoSample frame) {
        return static_cast<std::int16_t>((frame.left + frame.right) / 2 * take_full_scale);
    });
    const std::string stem = file.stem().string();
    effects_[stem.substr(0, stem.rfind('_'))].takes.push_back(std::move(take));
}

} // namespace meatslicer::platform
