#include "meatslicer/sim/zones/tempo.hpp"
#include "themes.hpp"
#include "view/world/furnishings.hpp"

namespace meatslicer::view::themes {
namespace {

/// Square tiles from one end of a strip to the other.
void lay_strip(const Furnisher& job, Sprite tile, const Rect& area) {
    const Rect spine = area.inset(area.shorter_side() / 2);
    const double size = area.shorter_side() / std::max(1.0, job.sprites.bounds(tile).width());
    const int gaps = static_cast<int>(std::ceil((spine.width() + spine.height()) / area.shorter_side()));
    for (int piece = 0; piece <= gaps; ++piece) {
        const Vec2 at =
            core::lerp({spine.left, spine.top}, Vec2{spine.right, spine.bottom}, 1.0 * piece / std::max(1, gaps));
        job.result.on_floor.push_back({tile, at, area.height() > area.width() ? core::pi / 2 : 0, size});
    }
}

void spill_tallow(const Furnisher& job) {
    const std::vector<Sprite> spills = job.sprites.frames("room/rendering_plant/tallow_");
    const auto spill = [&](Vec2 at) {
        const bool mirrored = job.random.chance(0.5);
        job.result.on_floor.push_back({.sprite = one_of(job.random, spills), .position = at, .mirrored = mirrored});
    };
    for (const sim::Side side : core::all_of<sim::Side>()) {
        const Wall wall{job.room.bounds, side};
        for (int patch = 0; patch < wall.half_length() / 150; ++patch) {
            spill(wall.at(job.random.spread(wall.half_length()), -6));
        }
    }
    for (const sim::Prop& prop : job.room.props) {
        if (prop.kind == sim::PropKind::pillar) {
            spill({prop.area.centre().x, prop.area.bottom - 6});
        }
    }
}

void dress_floor(const Furnisher& job) {
    spill_tallow(job);
    const auto part = [&](std::string_view name) { return job.sprites.get(fmt::format("machine/{}", name)); };
    for (const sim::Marker& marker : job.room.markers) {
        if (marker.name == sim::press_marker) {
            lay_strip(job, part("bed"), marker.area);
            lay_strip(job, part("bed_frame"), marker.area);
        } else if (marker.name == sim::steam_marker) {
            lay_strip(job, part("grate"), marker.area);
        } else if (marker.name == sim::belt_marker || marker.name == sim::shuttle_marker) {
            lay_strip(job, part("slats"), marker.area);
        }
    }
}

} // namespace

ThemeStyle rendering_plant() {
    constexpr Mount standing = Mount::standing;
    return {.art = "rendering_plant",
            .mood = {rgb(0xffb868, 0.75), rgb(0xf0f8dc, 0.54)},
            .boss_lamp = rgb(0xffa850, 0.7),
            .boss_overhead = 0.6,
            .landmark = rgb(0xb8b8b0),
            .gloom = rgb(0x4c5040),
            .grime = rgb(0x100e04, 0.8),
            .ironwork = rgb(0xf0a878),
            .lamp_sprite = "rendering_plant/tallow_lamp",
            .pillar = "rendering_plant/kettle",
            .block = "rendering_plant/tallow_trough",
            .hangings = "rendering_plant/hanging_",
            .floor_features = {{{"rendering_plant/manhole", Leak::steam},
                                {"rendering_plant/sunk_pipe"},
                                {"rendering_plant/lost_cogs"}}},
            .wall_fittings = {{{"rendering_plant/still", Leak::steam, standing},
                               {"rendering_plant/time_clock"},
                               {"rendering_plant/sight_glass"},
                               {"rendering_plant/lard_tap", Leak::none, standing},
                               {"rendering_plant/gauges", Leak::steam},
                               {"rendering_plant/bone_chute", Leak::none, standing},
                               {"rendering_plant/soap_poster"},
                               {"rendering_plant/flywheel", Leak::none, standing}}},
            .dress_floor = dress_floor};
}

} // namespace meatslicer::view::themes
