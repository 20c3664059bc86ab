#include "platform/audio/effect_bank.hpp"

#include "platform/audio/ogg_reader.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace meatslicer::platform {
namespace {

constexpr std::size_t longest_take = 30 * sample_rate;

} // namespace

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
    loaded_ = true;
}

void EffectBank::load_take(const std::filesystem::path& file) {
    OggReader reader(file);
    if (reader.length() > longest_take) {
        throw std::runtime_error("is too long for an effect");
    }
    std::vector<Frame> frames(reader.length());
    if (reader.read(frames) < frames.size()) {
        throw std::runtime_error("is cut short");
    }
    Take take(frames.size());
    std::ranges::transform(frames, take.begin(), [](Frame frame) {
        return static_cast<std::int16_t>((frame.left + frame.right) / 2 * take_full_scale);
    });
    const std::string stem = file.stem().string();
    effects_[stem.substr(0, stem.rfind('_'))].takes.push_back(std::move(take));
}

} // namespace meatslicer::platform
