#include "themes.hpp"
#include "view/world/furnishings.hpp"

namespace meatslicer::view::themes {
namespace {

void spread_veins(const Furnisher& job) {
    constexpr double gap = 230;
    for (const sim::Side side : core::all_of<sim::Side>()) {
        const Wall wall{job.room.bounds, side};
        const int count = static_cast<int>(std::ceil(wall.half_length() * 2 / gap));
        for (int index = 0; index < count; ++index) {
            const double share = (index + job.random.unit()) / count;
            job.result.on_floor.push_back({job.sprites.get("room/creeping_veins"),
                                           wall.at((share * 2 - 1) * wall.half_length(), job.random.between(0, 16))});
        }
    }
}

} // namespace

ThemeStyle flesh() {
    return {.art = "flesh",
            .mood = {rgb(0xffe0b8, 0.5), rgb(0xe8e8dc, 0.42)},
            .boss_lamp = rgb(0xe8c890, 0.4),
            .gloom = rgb(0x404450),
            .grime = rgb(0x200c14),
            .ironwork = platform::white,
            .is_alive = true,
            .lamp_sprite = "gland_lamp",
            .pillar = "tooth_pillar",
            .block = "block_3",
            .load_pitch = {28, 25},
            .floor_features = {{{"sleeping_eye"}, {"suture"}, {"pores", Leak::breath}}},
            .wall_fittings = {{{"wall_eye"},
                               {"boils"},
                               {"wall_mouth", Leak::breath},
                               {"swallowed"},
                               {"wall_eye"},
                               {"porthole"},
                               {"wall_mouth", Leak::breath},
                               {"swallowed"}}},
            .dress_floor = spread_veins};
}

} // namespace meatslicer::view::themes
