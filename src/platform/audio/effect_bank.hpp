#pragma once

#include "platform/audio/problems.hpp"

#include <atomic>
#include <cstdint>
#include <filesystem>
#include <map>
#include <string>
#include <string_view>
#include <thread>
#include <vector>

namespace meatslicer::platform {

/// One mono recording. Sixteen bits keep the whole bank at half the memory of floats.
using Take = std::vector<std::int16_t>;
inline constexpr float take_full_scale = 32767;

struct Effect {
    std::vector<Take> takes;
};

/// Every effect in a folder, decoded on a thread of its own so that start-up does not wait. An effect that
/// is often heard has several takes. One with a single take waits until it is asked for, which saves a third of the
/// memory and costs a few milliseconds, once.
class EffectBank {
public:
    EffectBank(std::filesystem::path folder, Problems& problems);
    ~EffectBank();

    bool loaded() const { return loaded_; }
    /// Null while the bank is loading, and for an effect with no readable take, which is reported.
    const Effect* find(std::string_view name);

private:
    struct Entry {
        Effect effect;
        /// Those that are still to be decoded.
        std::vector<std::filesystem::path> files;
    };

    void load();
    void decode(Entry& entry);

    std::filesystem::path folder_;
    Problems& problems_;
    std::map<std::string, Entry, std::less<>> effects_;
    std::atomic<bool> loaded_ = false;
    std::atomic<bool> abandoned_ = false;
    std::thread loader_;
};

} // namespace meatslicer::platform
