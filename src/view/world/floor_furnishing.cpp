#include "furnishings.hpp"
#include "room_styles.hpp"

namespace meatslicer::view {
namespace {

using sim::RoomType;

constexpr Color candle_light = rgb(0xff9840, 0.5);
/// Of a boss's landmark.
constexpr double arena_radius = 216;

/// One for each screen's worth of floor, so that a large room has no dark ends.
void hang_overhead_lights(const Furnisher& job) {
    const Rect& bounds = job.room.bounds;
    const Color colour = mood_of(job.room).overhead;
    const int across = static_cast<int>(std::ceil(bounds.width() / core::canvas_size.x));
    const int down = static_cast<int>(std::ceil(bounds.height() / core::canvas_size.y));
    const Vec2 bay{bounds.width() / across, bounds.height() / down};
    for (int row = 0; row < down; ++row) {
        for (int column = 0; column < across; ++column) {
            const Vec2 at{bounds.left + bay.x * (column + 0.5), bounds.top + bay.y * (row + 0.5)};
            job.result.lighting.lights.push_back({at, {}, std::max(bay.x, bay.y) * 0.62 + 90, colour});
        }
    }
}

void sink_features(const Furnisher& job) {
    const Rect& bounds = job.room.bounds;
    const ThemeStyle& style = style_of(job.room.theme);
    const double halls = share_of_canvas(bounds);
    const std::vector<Sprite> grime = job.sprites.frames("room/grime_");
    for (int patch = 0; patch < 12 * halls; ++patch) {
        const Vec2 at = somewhere_in(job.random, bounds);
        const double size = job.random.between(0.8, 1.7);
        job.result.on_floor.push_back({one_of(job.random, grime), at, 0, size, style.grime.faded(0.3)});
    }
    // The middle is kept clear for what a room is about.
    std::vector<Rect> taken{Rect::around(bounds.centre(), job.room.type == RoomType::combat ? Vec2{} : Vec2{320, 230})};
    for (const sim::Prop& prop : job.room.props) {
        taken.push_back(prop.area.inset(-12));
    }
    for (const sim::Body& body : job.room.bodies.list) {
        taken.push_back(body.outline().area.inset(-12));
    }
    for (const sim::Marker& marker : job.room.markers) {
        taken.push_back(marker.area);
    }
    for (const sim::Slick& slick : job.room.slicks) {
        taken.push_back(slick.area);
    }
    int features = 0;
    for (int attempt = 0; attempt < 40 * std::ceil(halls) && features < 8 * halls; ++attempt) {
        const Fitting& feature = style.floor_features[features % style.floor_features.size()];
        const Sprite sprite = room_sprite(job.sprites, feature.sprite);
        const Vec2 spot = somewhere_in(job.random, bounds) / 32;
        const Vec2 at = Vec2{std::round(spot.x), std::round(spot.y)} * 32;
        const Rect box = job.sprites.bounds(sprite);
        const Rect area = Rect::around(at, {box.right, box.bottom});
        if (Shell{bounds}.floor().encloses(area) &&
            std::ranges::none_of(taken, [&](const Rect& other) { return other.overlaps(area); })) {
            taken.push_back(area.inset(-50));
            job.result.on_floor.push_back({sprite, at});
            job.result.vents.push_back({feature.leak, at});
            if (feature.leak == Leak::embers) {
                job.result.lighting.lights.push_back({at, {}, box.right + 60, rgb(0xff8030, 0.26)});
            }
            ++features;
        }
    }
    if (style.has_skylights && job.room.type == RoomType::combat) {
        job.result.skylight = somewhere_in(job.random, bounds.inset(bounds.shorter_side() * 0.28));
    }
}

void strew_litter(const Furnisher& job) {
    const Rect& bounds = job.room.bounds;
    const Wall hauled_to{bounds, static_cast<sim::Side>(job.random.below(4))};
    const double from_door = job.random.spread(hauled_to.half_length() * 0.7);
    job.result.on_floor.push_back({job.sprites.get("room/drag_mark"), hauled_to.at(from_door, -75),
                                   hauled_to.angle() + core::pi + job.random.spread(0.6), 1, rgb(0x3c0c0c, 0.62)});
    const std::vector<Sprite> litter = job.sprites.frames("room/litter_");
    const std::vector<Sprite> splats = job.sprites.frames("fx/splat_");
    for (int piece = 0; piece < 15 * share_of_canvas(bounds); ++piece) {
        const Wall wall{bounds, static_cast<sim::Side>(piece % 4)};
        const double along = job.random.spread(wall.half_length() - 20);
        const Vec2 at = wall.at(along, -16 - 70 * core::squared(job.random.unit()));
        const double angle = job.random.between(0, core::tau);
        if (piece % 3 == 0) {
            job.result.on_floor.push_back({one_of(job.random, splats), at, angle, 1.1, rgb(0x481410, 0.55)});
        }
        job.result.on_floor.push_back({one_of(job.random, litter), at, angle, 1, rgb(0x988c84)});
    }
}

void light_candles(const Furnisher& job, Vec2 at) {
    job.result.standing.push_back({job.sprites.get("room/candles"), at});
    job.result.lighting.lights.push_back({at, {}, 95, candle_light});
    for (const Vec2 wick : {Vec2{0, -21}, Vec2{-7, -9}, Vec2{6, -6}}) {
        job.result.wicks.push_back(at + wick);
    }
}

void mark_special_room(const Furnisher& job) {
    const Rect& bounds = job.room.bounds;
    const Vec2 centre = bounds.centre();
    const auto spotlight = [&](double reach, Color colour) {
        job.result.lighting.lights.push_back({centre, {}, reach, colour});
        job.result.vents.push_back({Leak::dust, centre});
    };
    const auto corner = [&](int index) {
        const Wall wall{bounds, static_cast<sim::Side>(index)};
        return wall.at(wall.half_length() - 30, -26);
    };
    switch (job.room.type) {
    case RoomType::start:
        job.result.on_floor.push_back({job.sprites.get("room/lift"), centre});
        spotlight(150, rgb(0xffe0b0, 0.3));
        break;
    case RoomType::boss:
        for (const bool mirrored : {false, true}) {
            job.result.on_floor.push_back({.sprite = themed_sprite(job.sprites, job.room.theme, "landmark"),
                                           .position = centre,
                                           .tint = style_of(job.room.theme).landmark,
                                           .mirrored = mirrored});
        }
        job.result.lighting.lights.push_back({centre, {}, arena_radius + 50, rgb(0xffecd0, 0.58), true});
        job.result.vents.push_back({Leak::dust, centre});
        for (int index = 0; index < 4; ++index) {
            job.result.standing.push_back({job.sprites.get("room/skull_heap"), corner(index)});
            const Vec2 beside = corner(index) + Vec2{corner(index).x < centre.x ? 40.0 : -40.0, 2};
            if (beside.y < centre.y) {
                light_candles(job, beside);
            }
            job.result.lighting.lights.push_back({beside, {}, 150, candle_light.faded(0.5)});
        }
        break;
    case RoomType::elite:
        job.result.on_floor.push_back(
            {job.sprites.get("room/killing_ring"), centre, 0, std::min(1.5, bounds.shorter_side() / 330)});
        break;
    case RoomType::item:
        job.result.on_floor.push_back({job.sprites.get("room/medallion"), centre - Vec2{0, 40}});
        spotlight(280, rgb(0xffe0a0, 0.55));
        break;
    case RoomType::block:
        job.result.on_floor.push_back({job.sprites.get("room/blood_ring"), centre + Vec2{0, 10}});
        spotlight(230, rgb(0xffb090, 0.5));
        for (int index = 0; index < 4; ++index) {
            light_candles(job, centre + Vec2{index % 2 == 0 ? -180.0 : 180.0, index < 2 ? -60.0 : 80.0});
            job.result.standing.push_back({job.sprites.get("room/skull_heap"), corner(index)});
            job.result.lighting.lights.push_back({corner(index), {}, 110, rgb(0xff4020, 0.5)});
        }
        break;
    case RoomType::event:
        job.result.on_floor.push_back({job.sprites.get("room/duckboards"), centre - Vec2{0, 8}});
        spotlight(300, rgb(0xffecd0, 0.5));
        break;
    case RoomType::secret:
        job.result.skylight = centre;
        spotlight(210, rgb(0xa8c8ff, 0.4));
        job.result.on_floor.push_back({job.sprites.get("room/tally_marks"), corner(3) + Vec2{76, 30}, -0.12});
        job.result.standing.push_back({job.sprites.get("room/skull_heap"), corner(1) - Vec2{40, 0}});
        light_candles(job, corner(3));
        light_candles(job, corner(1));
        break;
    default: break;
    }
}

} // namespace

void furnish_floor(const Furnisher& job) {
    hang_overhead_lights(job);
    sink_features(job);
    if (const auto dress = style_of(job.room.theme).dress_floor) {
        dress(job);
    }
    strew_litter(job);
    mark_special_room(job);
}

} // namespace meatslicer::view
