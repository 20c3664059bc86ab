#include "scenery.hpp"

#include <fmt/format.h>

namespace meatslicer::view {
namespace {

using sim::RoomType;
using sim::Theme;

struct ThemeStyle {
    Color lamp;
    /// What unlit floor is tinted by.
    Color gloom;
    Color grime;
    std::string_view lamp_sprite;
    std::array<std::string_view, 3> floor_features;
    std::array<std::string_view, 3> fittings;
};

// clang-format off
constexpr core::EnumMap<Theme, ThemeStyle> styles{{{
    {rgb(0xe0e4d8), rgb(0x303e50), rgb(0x200c0c, 0.7), "work_lamp",
     {"drain", "broken_tiles", "gutter"}, {"tool_rack", "valve", "vent"}},
    {rgb(0xf4f8ff), rgb(0x505468), rgb(0x080a10), "work_lamp",
     {"manhole", "bay_marking", "gutter"}, {"switch_box", "vent", "valve"}},
    {rgb(0xf0e4d8), rgb(0x484858), rgb(0x140a06), "work_lamp",
     {"grate", "long_grate", "grate"}, {"valve", "vent", "tool_rack"}},
    {rgb(0xf0e4d8), rgb(0x505068), rgb(0x20060c), "gland_lamp",
     {"buried_ribs", "suture", "buried_ribs"}, {"wall_eye", "wall_mouth", "wall_eye"}},
}}};
// clang-format on

constexpr double first_slot = 108;
constexpr double slot_gap = 70;
constexpr double lamp_reach = 230;
constexpr double face_middle = 16;
constexpr Color beyond_tint = rgb(0xe8e8f0);

Color lamp_colour_of(const sim::Room& room) {
    switch (room.type) {
    case RoomType::boss: return rgb(0xffb8a0);
    case RoomType::block: return rgb(0xff8870);
    case RoomType::item: return rgb(0xffe098);
    case RoomType::secret: return rgb(0xa8c8ff);
    default: return styles[room.theme].lamp;
    }
}

Vec2 somewhere_in(core::Random& random, const Rect& area) {
    const double x = random.between(area.left, area.right);
    return {x, random.between(area.top, area.bottom)};
}

template <class Things>
const auto& one_of(core::Random& random, const Things& things) {
    return things[random.below(things.size())];
}

Sprite room_sprite(const Sprites& sprites, std::string_view name) {
    return sprites.get(fmt::format("room/{}", name));
}

} // namespace

void draw_fixture(Painter& painter, const Fixture& fixture, Color light) {
    painter.sprite(fixture.sprite, fixture.position,
                   {.angle = fixture.angle, .scale = both(fixture.size), .tint = filtered(fixture.tint, light)});
}

Scenery::Scenery(const Sprites& sprites, const sim::World& world)
    : sprites_(sprites), theme_(world.room().theme), bounds_(world.room().bounds),
      lamp_colour_(lamp_colour_of(world.room())) {
    core::Random random = core::Random::derive(world.seed, "scenery", {world.floor, world.room_index});
    shift_ = random.below(8) / 8.0;
    furnish_floor(random, world.room().type);
    for (const sim::Side side : core::all_of<sim::Side>()) {
        furnish_wall(random, {bounds_, side}, world.room());
    }
    furnish_beyond(random);
}

Sprite Scenery::themed(std::string_view part) const {
    return sprites_.get(fmt::format("room/{}/{}", core::name_of(theme_), part));
}

void Scenery::furnish_floor(core::Random& random, RoomType type) {
    const ThemeStyle& style = styles[theme_];
    const double halls = bounds_.width() * bounds_.height() / (core::canvas_size.x * core::canvas_size.y);
    const std::vector<Sprite> grime = sprites_.frames("room/grime_");
    for (int patch = 0; patch < 12 * halls; ++patch) {
        const Vec2 at = somewhere_in(random, bounds_);
        const double size = random.between(0.8, 1.7);
        on_floor_.push_back({one_of(random, grime), at, 0, size, style.grime.faded(0.3)});
    }
    // The middle is kept clear for what a room is about.
    std::vector<Rect> taken{Rect::around(bounds_.centre(), type == RoomType::combat ? Vec2{} : Vec2{270, 150})};
    int features = 0;
    for (int attempt = 0; attempt < 40 && features < 8 * halls; ++attempt) {
        const Sprite sprite = room_sprite(sprites_, style.floor_features[features % style.floor_features.size()]);
        const Vec2 spot = somewhere_in(random, bounds_) / 32;
        const Vec2 at = Vec2{std::round(spot.x), std::round(spot.y)} * 32;
        const bool turned = random.chance(0.35);
        const Rect box = sprites_.bounds(sprite);
        const Rect area = Rect::around(at, turned ? Vec2{box.bottom, box.right} : Vec2{box.right, box.bottom});
        const bool inside = bounds_.contains({area.left, area.top}) && bounds_.contains({area.right, area.bottom});
        if (inside && std::ranges::none_of(taken, [&](const Rect& other) { return other.overlaps(area); })) {
            taken.push_back(area.inset(-50));
            on_floor_.push_back({sprite, at, turned ? core::pi / 2 : 0});
            ++features;
        }
    }
    if (type == RoomType::boss || type == RoomType::elite) {
        on_floor_.push_back(
            {sprites_.get("room/killing_ring"), bounds_.centre(), 0, std::min(1.2, bounds_.shorter_side() / 330)});
    }
    const Wall hauled_to{bounds_, static_cast<sim::Side>(random.below(4))};
    const double from_door = random.spread(hauled_to.half_length() * 0.7);
    on_floor_.push_back({sprites_.get("room/drag_mark"), hauled_to.at(from_door, -75),
                         hauled_to.angle() + core::pi + random.spread(0.6), 1, rgb(0x3c0c0c, 0.62)});
    if (theme_ != Theme::flesh) {
        skylight_ = somewhere_in(random, bounds_.inset(bounds_.shorter_side() * 0.28));
    }
    const std::vector<Sprite> litter = sprites_.frames("room/litter_");
    const std::vector<Sprite> splats = sprites_.frames("fx/splat_");
    for (int piece = 0; piece < 22 * halls; ++piece) {
        const Wall wall{bounds_, static_cast<sim::Side>(piece % 4)};
        const double along = random.spread(wall.half_length() - 20);
        const Vec2 at = wall.at(along, -16 - 70 * core::squared(random.unit()));
        const double angle = random.between(0, core::tau);
        if (piece % 3 == 0) {
            on_floor_.push_back({one_of(random, splats), at, angle, 1.1, rgb(0x481410, 0.55)});
        }
        on_floor_.push_back({one_of(random, litter), at, angle, 1, rgb(0x988c84)});
    }
}

void Scenery::furnish_wall(core::Random& random, const Wall& wall, const sim::Room& room) {
    const ThemeStyle& style = styles[theme_];
    const auto add_lamp = [&](double along) {
        lamps_.push_back({{room_sprite(sprites_, style.lamp_sprite), wall.at(along, face_middle + 3), wall.angle()},
                          wall.at(along, -60)});
    };
    if (room.doors[wall.side].to < 0) {
        add_lamp(0);
    }
    if (room.type == RoomType::counter && wall.side == sim::Side::north) {
        const double along = (wall.half_length() + sim::door_width * 0.75) / 2;
        for (const double place : {-along, along}) {
            lamps_.push_back({{sprites_.get("room/counter"), wall.at(place, 26)}, wall.at(place, -50)});
        }
        return;
    }
    const std::vector<Sprite> carcasses = sprites_.frames("room/carcass_");
    const std::vector<Sprite> jars = sprites_.frames("room/jar_");
    const int slots = static_cast<int>(std::floor((wall.half_length() - 30 - first_slot) / slot_gap)) + 1;
    for (int slot = 0; slot < slots; ++slot) {
        for (const double hand : {-1.0, 1.0}) {
            const double along = hand * (first_slot + slot * slot_gap);
            const double pick = random.unit();
            if (slot == slots / 2) {
                add_lamp(along);
            } else if (pick < 0.42) {
                carcasses_.push_back({one_of(random, carcasses), wall.at(along, 42), wall.angle(), 1, rgb(0xd8d0d0)});
            } else if (pick < 0.8) {
                on_walls_.push_back(
                    {room_sprite(sprites_, one_of(random, style.fittings)), wall.at(along, face_middle), wall.angle()});
            } else {
                for (const double offset : {-9.0, 8.0}) {
                    const Vec2 at = wall.at(along + offset, -random.between(6, 14));
                    jars_.push_back({one_of(random, jars), at});
                }
            }
        }
    }
}

void Scenery::furnish_beyond(core::Random& random) {
    const Rect walls = bounds_.inset(-wall_depth);
    if (theme_ == Theme::abattoir) {
        // The rails of the cold store's picture lie 64 apart.
        const std::vector<Sprite> carcasses = sprites_.frames("room/carcass_");
        for (int spot = 0; spot < 24 * 10; ++spot) {
            const std::div_t place = std::div(spot, 24);
            const Vec2 at{20 + 40.0 * place.rem + random.spread(7), 10 + 64.0 * place.quot};
            const double lean = random.spread(0.08);
            if (!walls.inset(30).contains(at) && random.chance(0.7)) {
                beyond_.push_back({one_of(random, carcasses), at, lean, 0.78, rgb(0xa8c0d8)});
            }
        }
        return;
    }
    for (int attempt = 0; attempt < 30; ++attempt) {
        const Vec2 at = somewhere_in(random, whole_canvas.inset(20));
        const auto crowds = [&](const Fixture& other) { return core::within(other.position, at, 190); };
        if (walls.inset(-52).contains(at) || std::ranges::any_of(beyond_, crowds)) {
            continue;
        }
        if (theme_ == Theme::flesh) {
            beyond_.push_back({room_sprite(sprites_, one_of(random, styles[theme_].fittings)), at, random.spread(0.6),
                               2, beyond_tint});
        } else if (theme_ == Theme::oxide && beyond_.size() % 2 == 0) {
            beyond_.push_back({sprites_.get("room/vat"), at, random.spread(1), 1, beyond_tint});
        } else {
            beyond_.push_back({sprites_.get("room/fan"), at, 0, 1, beyond_tint});
            rotors_.push_back({sprites_.get("room/fan_rotor"), at, 0, 1, beyond_tint.shaded(0.6)});
        }
    }
}

Color Scenery::light_at(Vec2 position) const {
    const Vec2 off_centre = position - bounds_.centre();
    const double spread = core::squared(off_centre.x / (bounds_.width() * 0.5 + 70)) +
                          core::squared(off_centre.y / (bounds_.height() * 0.5 + 70));
    double light = 0.12 + 0.55 * core::squared(saturate(1 - spread * 0.62));
    for (const Lamp& lamp : lamps_) {
        light += 0.36 * core::squared(
                            saturate(1 - core::length_squared(position - lamp.pool) / core::squared(lamp_reach * 0.7)));
    }
    // The walls' faces catch what the floor does not.
    const double outside = core::distance(position, bounds_.clamp(position));
    light += saturate(outside / 12) * (0.13 + 0.22 * saturate((wall_depth * 1.8 - outside) / wall_depth));
    return platform::mix(styles[theme_].gloom, lamp_colour_, saturate(light));
}

void Scenery::paint_beyond(Painter& painter, const EffectArt& art) const {
    const Rect walls = bounds_.inset(-wall_depth);
    const Vec2 size = core::canvas_size;
    for (const Rect& part :
         {Rect{0, 0, size.x, walls.top}, Rect{0, walls.bottom, size.x, size.y},
          Rect{0, walls.top, walls.left, walls.bottom}, Rect{walls.right, walls.top, size.x, walls.bottom}}) {
        draw_tiled(painter, themed("beyond"), part, {}, beyond_tint);
    }
    for (const Fixture& fixture : beyond_) {
        const Rect box = sprites_.bounds(fixture.sprite);
        art.draw_shadow(painter, fixture.position + box.centre() * fixture.size + Vec2{5, 8},
                        Vec2{box.width(), box.height()} * (0.7 * fixture.size), 0.6);
        draw_fixture(painter, fixture);
    }
    constexpr double shadow_depth = 44;
    for (const sim::Side side : core::all_of<sim::Side>()) {
        const Wall wall{walls, side};
        const double half = wall.half_length();
        const Color dark = platform::black.faded(0.85);
        painter.quad({wall.at(-half, 0), dark}, {wall.at(half, 0), dark},
                     {wall.at(half + shadow_depth, shadow_depth), platform::transparent},
                     {wall.at(-half - shadow_depth, shadow_depth), platform::transparent});
    }
}

void Scenery::paint_light(Painter& painter) const {
    constexpr int cell = 16;
    const auto corner = [this](int x, int y) {
        const Vec2 at{static_cast<double>(x), static_cast<double>(y)};
        return platform::Corner{at, light_at(at)};
    };
    for (int y = 0; y < core::canvas_size.y; y += cell) {
        platform::Corner top = corner(0, y);
        platform::Corner bottom = corner(0, y + cell);
        for (int x = cell; x <= core::canvas_size.x; x += cell) {
            const platform::Corner next_top = corner(x, y);
            const platform::Corner next_bottom = corner(x, y + cell);
            painter.quad(top, next_top, next_bottom, bottom, Blend::multiply);
            top = next_top;
            bottom = next_bottom;
        }
    }
}

void Scenery::paint(Painter& painter, const EffectArt& art) const {
    painter.clear(platform::black);
    paint_beyond(painter, art);
    draw_tiled(painter, themed("floor"), bounds_, Vec2{256, 768} * shift_);
    {
        const auto clipped = painter.clip(bounds_);
        for (const Fixture& fixture : on_floor_) {
            draw_fixture(painter, fixture);
        }
    }
    draw_inner_shade(painter, bounds_, 26, platform::black.faded(0.55));
    for (const sim::Side side : core::all_of<sim::Side>()) {
        const Wall wall{bounds_, side};
        draw_wall(painter, themed("wall"), wall, scattered(shift_ * 8 + wall.angle()));
    }
    for (const sim::Side side : core::all_of<sim::Side>()) {
        const Wall wall{bounds_, side};
        draw_ribbon(painter, wall.at(wall.half_length(), 0), wall.at(wall.half_length() + wall_depth, wall_depth), 7,
                    platform::black.faded(0.7), platform::transparent);
    }
    for (const Fixture& fixture : on_walls_) {
        draw_fixture(painter, fixture);
    }
    paint_light(painter);
    if (skylight_) {
        const auto clipped = painter.clip(bounds_);
        painter.sprite(sprites_.get("room/skylight"), *skylight_,
                       {.scale = both(1.2), .tint = rgb(0xb0d0ff, 0.075), .blend = Blend::add});
    }
    for (const Lamp& lamp : lamps_) {
        art.draw_glow(painter, lamp.pool, 120, filtered(lamp_colour_, rgb(0xffd8a0, 0.07)));
        draw_fixture(painter, lamp.housing);
        art.draw_glow(painter, lamp.housing.position, 62, filtered(lamp_colour_, rgb(0xffd8a0, 0.3)));
    }
}

} // namespace meatslicer::view
