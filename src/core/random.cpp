#include "meatslicer/core/random.hpp"

namespace meatslicer::core {

Random Random::derive(std::uint64_t seed, std::string_view purpose, std::initializer_list<std::int64_t> place) {
    std::uint64_t state = hash_combine(seed, hash_text(purpose));
    for (const std::int64_t part : place) {
        state = hash_combine(state, static_cast<std::uint64_t>(part));
    }
    return {state};
}

int Random::weighted(std::span<const double> weights) {
    double total = 0;
    for (const double weight : weights) {
        total += weight > 0 ? weight : 0;
    }
    double left = unit() * total;
    int chosen = -1;
    for (std::size_t index = 0; index < weights.size() && left >= 0; ++index) {
        if (weights[index] > 0) {
            chosen = static_cast<int>(index);
            left -= weights[index];
        }
    }
    return chosen;
}

} // namespace meatslicer::core
