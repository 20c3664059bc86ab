#include "themes.hpp"
#include "view/world/furnishings.hpp"

namespace meatslicer::view::themes {
namespace {

/// Snow gathers along the walls, but never on the ice, where it would pass for a foothold.
void bank_snow(const Furnisher& job) {
    constexpr double gap = 90;
    const std::vector<Sprite> drifts = job.sprites.frames("room/cold_store/drift_");
    for (const sim::Side side : core::all_of<sim::Side>()) {
        const Wall wall{job.room.bounds, side};
        for (int drift = 0; drift < wall.half_length() * 2 / gap; ++drift) {
            const Vec2 at = job.room.bounds.clamp(wall.at(job.random.spread(wall.half_length()), -4));
            const Sprite sprite = one_of(job.random, drifts);
            if (job.room.grip_at(at) >= 1) {
                job.result.on_floor.push_back({sprite, at, sim::outward(side).x != 0 ? core::pi / 2 : 0});
            }
        }
    }
}

void sink_remains(const Furnisher& job) {
    constexpr double margin = 50;
    constexpr double area_each = 70'000;
    const std::vector<Sprite> remains = job.sprites.frames("room/cold_store/under_ice_");
    for (const sim::Slick& slick : job.room.slicks) {
        const Rect& area = slick.area;
        const bool has_room = !slick.spilt && area.shorter_side() > 2 * margin && job.room.type != sim::RoomType::boss;
        for (int sunk = 0; has_room && sunk < area.width() * area.height() / area_each; ++sunk) {
            const Vec2 at = somewhere_in(job.random, area.inset(margin));
            const double angle = job.random.spread(1);
            job.result.on_floor.push_back({one_of(job.random, remains), at, angle});
        }
    }
}

void dress_floor(const Furnisher& job) {
    bank_snow(job);
    sink_remains(job);
}

} // namespace

ThemeStyle cold_store() {
    constexpr Mount standing = Mount::standing;
    return {.art = "cold_store",
            .mood = {rgb(0xa8e8ff, 0.62), rgb(0xe0f4ff, 0.5)},
            .boss_lamp = rgb(0x58a8ff, 0.7),
            .gloom = rgb(0x485880),
            .grime = rgb(0x0c1428, 0.5),
            .ironwork = rgb(0xb0d0f0),
            .lamp_sprite = "cold_store/strip_light",
            .pillar = "cold_store/ice_column",
            .block = "cold_store/chest_freezer",
            .hangings = "cold_store/hanging_",
            .floor_features = {{{"cold_store/cold_vent", Leak::steam},
                                {"cold_store/duckboard"},
                                {"cold_store/spilt_peas"}}},
            .wall_fittings = {{{"cold_store/fan_unit", Leak::steam},
                               {"cold_store/night_shift", Leak::none, standing},
                               {"cold_store/thermometer"},
                               {"cold_store/cabinet", Leak::none, standing},
                               {"cold_store/parkas"},
                               {"cold_store/stopcock", Leak::steam},
                               {"cold_store/fish_rail"},
                               {"cold_store/shovel", Leak::none, standing}}},
            .dress_floor = dress_floor};
}

} // namespace meatslicer::view::themes
