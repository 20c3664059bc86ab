#include "meatslicer/sim/zones/route.hpp"

#include <algorithm>

namespace meatslicer::sim {

ActPlace place_in_acts(const ModeRow& mode, int floor) {
    if (mode.act_length <= 0) {
        return {};
    }
    const int depth = mode.final_floor > 0 ? (floor - 1) % mode.final_floor : floor - 1;
    const int within = depth % mode.act_length + 1;
    return {depth / mode.act_length + 1, within, within == mode.act_length || depth + 1 == mode.final_floor};
}

std::vector<ZoneRef> zones_on_offer(const Content& content, const ModeRow& mode, std::uint64_t seed, int floor) {
    constexpr std::size_t hatches = 2;
    const ActPlace place = place_in_acts(mode, floor);
    std::vector<ZoneRef> zones;
    for (const ZoneRow& zone : content.zones) {
        if (zone.act == place.act) {
            zones.push_back(content.ref_to(zone));
        }
    }
    Random::derive(seed, "zones", {floor - place.floor}).shuffle(zones);
    zones.resize(std::min(zones.size(), hatches));
    return zones;
}

ZoneRef zone_of_floor(const Content& content, const ModeRow& mode, std::uint64_t seed, int floor, ZoneRef last) {
    if (last && content[last].act == place_in_acts(mode, floor).act) {
        return last;
    }
    const std::vector<ZoneRef> zones = zones_on_offer(content, mode, seed, floor);
    return zones.empty() ? ZoneRef{} : zones.front();
}

} // namespace meatslicer::sim
