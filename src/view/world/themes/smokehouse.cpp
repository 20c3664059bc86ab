#include "themes.hpp"
#include "view/world/furnishings.hpp"

namespace meatslicer::view::themes {
namespace {

/// Years of fat have blackened the bricks, so a marker still shows while it is burnt dry.
void stain_markers(const Furnisher& job) {
    constexpr double pitch = 30;
    const Sprite stain = room_sprite(job.sprites, "smokehouse/old_fat");
    for (const sim::Marker& marker : job.room.markers) {
        const Vec2 count{std::ceil(marker.area.width() / pitch) - 1, std::ceil(marker.area.height() / pitch) - 1};
        for (int row = 0; row < count.y; ++row) {
            for (int column = 0; column < count.x; ++column) {
                const Vec2 offset = Vec2{column - (count.x - 1) / 2, row - (count.y - 1) / 2} * pitch;
                job.result.on_floor.push_back({stain, marker.area.centre() + offset, job.random.between(0, core::tau)});
            }
        }
    }
}

void drift_ash(const Furnisher& job) {
    constexpr double gap = 130;
    const std::vector<Sprite> drifts = job.sprites.frames("room/smokehouse/ash_");
    for (const sim::Side side : core::all_of<sim::Side>()) {
        const Wall wall{job.room.bounds, side};
        for (int drift = 0; drift < wall.half_length() * 2 / gap; ++drift) {
            const Vec2 at = wall.at(job.random.spread(wall.half_length()), -12);
            const bool mirrored = job.random.chance(0.5);
            job.result.on_floor.push_back({.sprite = one_of(job.random, drifts), .position = at, .mirrored = mirrored});
            job.result.lighting.lights.push_back({at, {}, 80, rgb(0xff7020, 0.22)});
        }
    }
}

void dress_floor(const Furnisher& job) {
    stain_markers(job);
    drift_ash(job);
}

} // namespace

ThemeStyle smokehouse() {
    constexpr Mount standing = Mount::standing;
    return {.art = "smokehouse",
            .mood = {rgb(0xffa048, 0.62), rgb(0xffe0c0, 0.5)},
            .boss_lamp = rgb(0xffa048, 0.6),
            .boss_overhead = 0.5,
            .landmark = rgb(0xc8c0c0),
            .gloom = rgb(0x485068),
            .grime = rgb(0x08080c),
            .ironwork = rgb(0xb0a098),
            .lamp_sprite = "smokehouse/cresset",
            .pillar = "smokehouse/chimney",
            .block = "smokehouse/barbecue",
            .hangings = "smokehouse/hanging_",
            .floor_features = {{{"smokehouse/ember_crack", Leak::embers},
                                {"smokehouse/flue_cover", Leak::steam},
                                {"smokehouse/ember_seam", Leak::embers}}},
            .wall_fittings = {{{"smokehouse/firebox", Leak::embers, standing},
                               {"smokehouse/fish_rack"},
                               {"smokehouse/woodpile", Leak::none, standing},
                               {"smokehouse/fire_irons"},
                               {"smokehouse/spit", Leak::embers, standing},
                               {"smokehouse/sauces"},
                               {"smokehouse/cabinet", Leak::steam, standing},
                               {"smokehouse/fire_bucket"}}},
            .dress_floor = dress_floor};
}

} // namespace meatslicer::view::themes
