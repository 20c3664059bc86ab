#include "meatslicer/sim/zones/gut.hpp"
#include "themes.hpp"
#include "view/world/furnishings.hpp"

namespace meatslicer::view::themes {
namespace {

/// The radius at which a sump's discs were baked.
constexpr double disc_radius = 48;

/// One coat of every sump, in overlapping discs, so that sumps which meet run together.
void stamp_sumps(const Furnisher& job, const sim::Oblongs& sumps, std::string_view coat, double outset, double drop) {
    constexpr double pitch = 22;
    const Sprite disc = room_sprite(job.sprites, coat);
    for (const sim::Oblong& sump : sumps) {
        const int steps = 1 + static_cast<int>(core::distance(sump.from, sump.to) / pitch);
        for (int step = 0; step <= steps; ++step) {
            job.result.on_floor.push_back({disc, core::lerp(sump.from, sump.to, 1.0 * step / steps) + Vec2{0, drop},
                                           job.random.between(0, core::tau),
                                           std::max(1.0, sump.radius + outset) / disc_radius});
        }
    }
}

/// The low ground is stained and littered, so a player can read a room before the first tide.
void hollow_sumps(const Furnisher& job, const sim::Oblongs& sumps) {
    constexpr double gap = 75;
    stamp_sumps(job, sumps, "the_gut/sump_lip", 6, 0);
    stamp_sumps(job, sumps, "the_gut/sump_bank", 0, 0);
    stamp_sumps(job, sumps, "the_gut/sump_bed", -5, 4);
    const std::vector<Sprite> dregs = job.sprites.frames("room/the_gut/dregs_");
    for (const sim::Oblong& sump : sumps) {
        const int count = 1 + static_cast<int>(core::distance(sump.from, sump.to) / gap);
        for (int piece = 0; piece < count; ++piece) {
            const Vec2 middle = core::lerp(sump.from, sump.to, (piece + job.random.unit()) / count);
            const Vec2 at = middle + core::heading(job.random.between(0, core::tau)) * (sump.radius * 0.4);
            job.result.on_floor.push_back(
                {.sprite = one_of(job.random, dregs), .position = at, .mirrored = piece % 2 == 1});
        }
    }
}

void grow_villi(const Furnisher& job) {
    constexpr double gap = 64;
    const std::vector<Sprite> tufts = job.sprites.frames("room/the_gut/villi_");
    for (const sim::Side side : core::all_of<sim::Side>()) {
        const Wall wall{job.room.bounds, side};
        for (int tuft = 0; tuft < wall.half_length() * 2 / gap; ++tuft) {
            const double along = job.random.spread(wall.half_length());
            const Vec2 at = wall.at(along, side == sim::Side::north ? -20 : -6);
            if (std::abs(along) > sim::door_width) {
                job.result.on_floor.push_back(
                    {.sprite = one_of(job.random, tufts), .position = at, .mirrored = along < 0});
            }
        }
    }
}

void dress_floor(const Furnisher& job) {
    hollow_sumps(job, sim::sumps_of(job.room, sim::SumpChoice::all));
    grow_villi(job);
}

} // namespace

ThemeStyle the_gut() {
    constexpr Mount standing = Mount::standing;
    return {.art = "the_gut",
            .mood = {rgb(0xe4ffa0, 0.55), rgb(0xe8fff0, 0.55)},
            .boss_lamp = rgb(0xd0f080, 0.5),
            .boss_overhead = 0.45,
            .landmark = rgb(0xb4acb0),
            .gloom = rgb(0x485468),
            .grime = rgb(0x041410, 0.7),
            .ironwork = rgb(0xf0e8c8),
            .is_alive = true,
            .lamp_sprite = "the_gut/glow_worm",
            .pillar = "the_gut/gallstone",
            .block = "the_gut/fold",
            .hangings = "the_gut/hanging_",
            .floor_features = {{{"the_gut/ulcer", Leak::breath}, {"the_gut/lost_tiles"}, {"the_gut/lost_sign"}}},
            .wall_fittings = {{{"the_gut/lost_locker", Leak::none, standing},
                               {"the_gut/duct", Leak::breath},
                               {"the_gut/castaway", Leak::none, standing},
                               {"the_gut/lifebelt"},
                               {"the_gut/lost_clock"},
                               {"the_gut/anemones", Leak::none, standing},
                               {"the_gut/way_out"},
                               {"the_gut/duct", Leak::breath}}},
            .dress_floor = dress_floor};
}

} // namespace meatslicer::view::themes
