#include "themes.hpp"
#include "view/world/furnishings.hpp"

namespace meatslicer::view::themes {
namespace {

/// The cattle have worn their lanes into the floor, so a player can read a room before the first bell.
void wear_lanes(const Furnisher& job) {
    const Sprite track = room_sprite(job.sprites, "stockyard/worn_track");
    const Rect art = job.sprites.bounds(track);
    for (const sim::Marker& lane : job.room.markers) {
        const Rect& area = lane.area;
        const bool is_level = area.width() >= job.room.bounds.width();
        const double length = is_level ? area.width() : area.height();
        const double size = (is_level ? area.height() : area.width()) / std::max(1.0, art.height());
        const double pitch = std::max(16.0, art.width() * size * 0.75);
        const int each_way = static_cast<int>(std::ceil(length / pitch / 2));
        for (int piece = -each_way; piece <= each_way; ++piece) {
            const Vec2 at = area.centre() + (is_level ? Vec2{1, 0} : Vec2{0, 1}) * (piece * pitch);
            job.result.on_floor.push_back(
                {track, at, is_level ? 0 : core::pi / 2, size, platform::white, piece % 2 == 0});
        }
    }
}

void strew_straw(const Furnisher& job) {
    constexpr double gap = 80;
    const std::vector<Sprite> drifts = job.sprites.frames("room/stockyard/straw_");
    const auto strew = [&](Vec2 at) {
        const bool mirrored = job.random.chance(0.5);
        job.result.on_floor.push_back({.sprite = one_of(job.random, drifts), .position = at, .mirrored = mirrored});
    };
    for (const sim::Side side : core::all_of<sim::Side>()) {
        const Wall wall{job.room.bounds, side};
        for (int drift = 0; drift < wall.half_length() * 2 / gap; ++drift) {
            strew(wall.at(job.random.spread(wall.half_length()), -10));
        }
    }
    for (int drift = 0; drift < 12 * share_of_canvas(job.room.bounds); ++drift) {
        const Vec2 at = somewhere_in(job.random, job.room.bounds);
        const auto is_trodden = [&](const sim::Marker& lane) { return lane.area.inset(-16).contains(at); };
        if (job.room.type != sim::RoomType::boss && std::ranges::none_of(job.room.markers, is_trodden)) {
            strew(at);
        }
    }
    for (const sim::Body& body : job.room.bodies.list) {
        if (body.material == sim::Material::straw) {
            strew(body.position + Vec2{0, body.half.y / 2});
        }
    }
}

void dress_floor(const Furnisher& job) {
    wear_lanes(job);
    strew_straw(job);
}

} // namespace

ThemeStyle stockyard() {
    constexpr Mount standing = Mount::standing;
    return {.art = "stockyard",
            .mood = {rgb(0xffc070, 0.7), rgb(0xffe8c0, 0.56)},
            .boss_lamp = rgb(0xffd488, 0.66),
            .boss_overhead = 0.7,
            .landmark = rgb(0xb8b4ac),
            .gloom = rgb(0x485070),
            .grime = rgb(0x140c04, 0.8),
            .ironwork = rgb(0xd8b890),
            .has_skylights = true,
            .lamp_sprite = "stockyard/lantern",
            .pillar = "stockyard/hitching_post",
            .block = "stockyard/pen_wall",
            .hangings = "stockyard/hanging_",
            .floor_features = {{{"stockyard/muck", Leak::breath}, {"stockyard/cattle_grid"}, {"stockyard/horseshoes"}}},
            .wall_fittings = {{{"stockyard/stall", Leak::breath, standing},
                               {"stockyard/forks"},
                               {"stockyard/manger"},
                               {"stockyard/trough", Leak::none, standing},
                               {"stockyard/rosettes"},
                               {"stockyard/sty", Leak::none, standing},
                               {"stockyard/trophy"},
                               {"stockyard/field_gate", Leak::none, standing}}},
            .dress_floor = dress_floor};
}

} // namespace meatslicer::view::themes
