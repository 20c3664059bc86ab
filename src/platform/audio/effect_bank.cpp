#include "platform/audio/effect_bank.hpp"

#include "platform/audio/ogg_reader.hpp"
#include "platform/sdl_handle.hpp"

#include <SDL_mixer.h>
#include <algorithm>
#include <stdexcept>
#include <utility>

namespace meatslicer::platform {
namespace {

Take read_take(const std::filesystem::path& file) {
    const std::unique_ptr<Mix_Chunk, decltype(&Mix_FreeChunk)> chunk(Mix_LoadWAV(to_utf8(file).c_str()), Mix_FreeChunk);
    if (!chunk || chunk->alen < sizeof(StereoSample)) {
        throw std::runtime_error("is damaged");
    }
    const std::span frames(reinterpret_cast<const StereoSample*>(chunk->abuf), chunk->alen / sizeof(StereoSample));
    Take take(frames.size());
    std::ranges::transform(frames, take.begin(), [](StereoSample frame) {
        return static_cast<std::int16_t>((frame.left + frame.right) / 2 * take_full_scale);
    });
    return take;
}

} // namespace

EffectBank::EffectBank(std::filesystem::path folder, Problems& problems)
    : folder_(std::move(folder)), problems_(problems), loader_([this] { load(); }) {}

EffectBank::~EffectBank() {
    abandoned_ = true;
    loader_.join();
}

const Effect* EffectBank::find(std::string_view name) {
    if (!loaded_) {
        return nullptr;
    }
    const auto found = effects_.find(name);
    if (found == effects_.end()) {
        problems_.report_file(folder_ / (std::string(name) + "_0.ogg"), "is missing");
        return nullptr;
    }
    decode(found->second);
    return found->second.effect.takes.empty() ? nullptr : &found->second.effect;
}

void EffectBank::load() {
    std::error_code error;
    for (std::filesystem::directory_iterator file(folder_, error), end; !error && file != end; file.increment(error)) {
        if (file->path().extension() == ".ogg") {
            const std::string stem = file->path().stem().string();
            effects_[stem.substr(0, stem.rfind('_'))].files.push_back(file->path());
        }
    }
    for (auto& [name, entry] : effects_) {
        if (entry.files.size() > 1 && !abandoned_) {
            decode(entry);
        }
    }
    SDL_TLSCleanup(); // SDL frees a thread's error message only if it started the thread.
    loaded_ = true;
}

void EffectBank::decode(Entry& entry) {
    for (const std::filesystem::path& file : std::exchange(entry.files, {})) {
        try {
            entry.effect.takes.push_back(read_take(file));
        } catch (const std::runtime_error& failure) {
            problems_.report_file(file, failure.what());
        }
    }
}

} // namespace meatslicer::platform
