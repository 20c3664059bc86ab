// Which surprises the seed puts on which floors.
#include "meatslicer/sim/modes/contract/surprises.hpp"

#include <algorithm>
#include <vector>

namespace meatslicer::sim::contract {
namespace {

/// One floor in each run of this many has no event.
constexpr int floors_to_a_rest = 3;

bool has_event(std::uint64_t seed, int floor) {
    Random random = Random::derive(seed, "floor of rest", {(floor - 1) / floors_to_a_rest});
    return random.below(floors_to_a_rest) != (floor - 1) % floors_to_a_rest;
}

} // namespace

EncounterRef encounter_of_floor(const Content& content, const ModeRow& mode, std::uint64_t seed, int floor) {
    if (!mode.has_extras || !has_event(seed, floor)) {
        return {};
    }
    Random random = Random::derive(seed, "events");
    std::vector<bool> met(content.events.size());
    std::vector<double> weights(met.size());
    EncounterRef drawn;
    for (int reached = 1; reached <= floor; ++reached) {
        if (!has_event(seed, reached)) {
            continue;
        }
        for (std::size_t index = 0; index < met.size(); ++index) {
            const EncounterRow& row = content.events[index];
            weights[index] = !met[index] && row.first_floor <= reached && reached <= row.last_floor ? row.weight : 0;
        }
        drawn = {random.weighted(weights)};
        if (drawn) {
            met[drawn.index] = true;
        }
    }
    return drawn;
}

SecretRef secret_of_floor(const Content& content, const ModeRow& mode, std::uint64_t seed, int floor) {
    std::vector<double> weights;
    for (const SecretRow& row : content.secrets) {
        weights.push_back(row.weight);
    }
    const auto kinds = std::ranges::count_if(weights, [](double weight) { return weight > 0; });
    if (!mode.has_extras || kinds == 0) {
        return {};
    }
    Random random = Random::derive(seed, "secrets", {(floor - 1) / kinds});
    SecretRef dealt;
    for (int place = 0; place <= (floor - 1) % kinds; ++place) {
        dealt = {random.weighted(weights)};
        if (dealt) {
            weights[dealt.index] = 0;
        }
    }
    return dealt;
}

} // namespace meatslicer::sim::contract
