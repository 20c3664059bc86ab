#include "meatslicer/sim/zones/rail.hpp"
#include "themes.hpp"
#include "view/world/furnishings.hpp"

namespace meatslicer::view::themes {
namespace {

/// A gutter runs under each rail, so a player can see where the carcasses will go.
void cut_gutter(const Furnisher& job, const sim::Rail& rail) {
    constexpr double piece_length = 8;
    constexpr double drain_gap = 260;
    /// From a carcass's middle to where it drips.
    constexpr Vec2 underfoot{0, 26};
    const Sprite gutter = room_sprite(job.sprites, "kill_floor/gutter");
    const auto under = [&](double share) { return rail.at(rail.length() * share) + underfoot; };
    const int pieces = static_cast<int>(rail.length() / piece_length);
    for (int piece = 0; piece < pieces; ++piece) {
        const Vec2 from = under(1.0 * piece / pieces);
        const Vec2 to = under((piece + 1.0) / pieces);
        job.result.on_floor.push_back({gutter, core::lerp(from, to, 0.5), core::angle_of(to - from)});
    }
    const int runs = std::max(1, static_cast<int>(rail.length() / drain_gap));
    for (int drain = 0; drain <= runs; ++drain) {
        job.result.on_floor.push_back({room_sprite(job.sprites, "kill_floor/sump"), under(1.0 * drain / runs)});
    }
}

void dress_floor(const Furnisher& job) {
    for (const sim::Marker& marker : job.room.markers) {
        if (const std::optional<sim::Rail> rail = sim::rail_of(marker)) {
            cut_gutter(job, *rail);
        }
    }
}

} // namespace

ThemeStyle kill_floor() {
    constexpr Mount standing = Mount::standing;
    return {.art = "kill_floor",
            .mood = {rgb(0xfff8e8, 0.45), rgb(0xfffcf0, 0.5)},
            .boss_lamp = rgb(0xfff4e0, 0.45),
            .boss_overhead = 0.65,
            .landmark = rgb(0xe8e8e8),
            .gloom = rgb(0x48464c),
            .grime = rgb(0x300808, 0.7),
            .ironwork = rgb(0xf0d8d0),
            .lamp_sprite = "kill_floor/strip_light",
            .pillar = "kill_floor/column",
            .block = "kill_floor/dressing_table",
            .hangings = "kill_floor/hanging_",
            .floor_features = {{{"kill_floor/mosaic"}, {"kill_floor/duckboard"}, {"kill_floor/suds", Leak::steam}}},
            .wall_fittings = {{{"kill_floor/hose_reel"},
                               {"kill_floor/chart"},
                               {"kill_floor/strip_curtain", Leak::steam, standing},
                               {"kill_floor/saws"},
                               {"kill_floor/scales", Leak::none, standing},
                               {"kill_floor/tally"},
                               {"kill_floor/boot_rack", Leak::none, standing},
                               {"kill_floor/extractor", Leak::steam}}},
            .dress_floor = dress_floor};
}

} // namespace meatslicer::view::themes
