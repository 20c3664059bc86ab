#include "scenery.hpp"

#include <fmt/format.h>

namespace meatslicer::view {
namespace {

using sim::RoomType;
using sim::Theme;

struct Fitting {
    std::string_view sprite;
    Leak leak = Leak::none;
};

struct Mood {
    /// Of the wall lamps.
    Color lamp;
    /// From above the middle of the room.
    Color overhead;
};

struct ThemeStyle {
    Mood mood;
    /// What unlit floor is tinted by.
    Color gloom;
    Color grime;
    std::string_view lamp_sprite;
    std::array<Fitting, 3> floor_features;
    std::array<Fitting, 3> wall_fittings;
};

// Warm lamps against cold shadows, or the other way about where the floor itself is warm.
// clang-format off
constexpr core::EnumMap<Theme, ThemeStyle> styles{{{
    {{rgb(0xffd898, 0.5), rgb(0xd0e0e0, 0.38)}, rgb(0x2c3a4c), rgb(0x200c0c, 0.7), "work_lamp",
     {{{"drain", Leak::steam}, {"broken_tiles"}, {"gutter"}}},
     {{{"tool_rack"}, {"valve"}, {"vent", Leak::steam}}}},
    {{rgb(0xffb860, 0.75), rgb(0xe0f0ff, 0.44)}, rgb(0x44485c), rgb(0x080a10), "work_lamp",
     {{{"manhole", Leak::steam}, {"bay_marking"}, {"gutter"}}},
     {{{"switch_box", Leak::sparks}, {"vent", Leak::steam}, {"valve"}}}},
    {{rgb(0xc8f0e8, 0.6), rgb(0xffe8cc, 0.42)}, rgb(0x484850), rgb(0x140a06), "work_lamp",
     {{{"grate", Leak::embers}, {"long_grate", Leak::embers}, {"drain"}}},
     {{{"valve", Leak::steam}, {"vent"}, {"tool_rack"}}}},
    {{rgb(0xffd890, 0.6), rgb(0xe0e8e0, 0.38)}, rgb(0x3c4460), rgb(0x20060c), "gland_lamp",
     {{{"buried_ribs"}, {"suture"}, {"buried_ribs"}}},
     {{{"wall_eye"}, {"wall_mouth", Leak::breath}, {"wall_eye"}}}},
}}};
// clang-format on

constexpr double first_slot = 108;
constexpr double slot_gap = 70;
constexpr double lamp_reach = 290;
constexpr double dead_lamp_chance = 0.15;
constexpr double face_middle = 16;
constexpr Color beyond_tint = rgb(0xe8e8f0);
constexpr Color candle_light = rgb(0xff9840, 0.5);

Mood mood_of(const sim::Room& room) {
    const Mood usual = styles[room.theme].mood;
    switch (room.type) {
    case RoomType::boss: return {rgb(0xff5028, 0.75), usual.overhead};
    case RoomType::item: return {rgb(0xffc868, 0.3), usual.overhead.faded(0.2)};
    case RoomType::counter: return {rgb(0xffd898, 0.3), rgb(0xffe8c0, 0.4)};
    case RoomType::block: return {platform::transparent, platform::transparent};
    case RoomType::secret: return {platform::transparent, rgb(0x80b0ff, 0.25)};
    default: return usual;
    }
}

/// How many times a floor would fill the canvas.
double share_of_canvas(const Rect& bounds) {
    return bounds.width() * bounds.height() / (core::canvas_size.x * core::canvas_size.y);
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
      floor_(world.room().type == RoomType::counter ? sprites.get("room/shop_floor") : themed("floor")),
      lamp_colour_(mood_of(world.room()).lamp), lighting_{bounds_, styles[theme_].gloom} {
    core::Random random = core::Random::derive(world.seed, "scenery", {world.floor, world.room_index});
    shift_ = random.below(8) / 8.0;
    hang_overhead_lights(mood_of(world.room()).overhead);
    furnish_floor(random, world.room());
    litter_floor(random);
    furnish_special_room(random, world.room().type);
    for (const sim::Side side : core::all_of<sim::Side>()) {
        furnish_wall(random, {bounds_, side}, world.room());
    }
    furnish_beyond(random);
}

Sprite Scenery::themed(std::string_view part) const {
    return sprites_.get(fmt::format("room/{}/{}", core::name_of(theme_), part));
}

/// One for each screen's worth of floor, so that a large room has no dark ends.
void Scenery::hang_overhead_lights(Color colour) {
    const int across = static_cast<int>(std::ceil(bounds_.width() / core::canvas_size.x));
    const int down = static_cast<int>(std::ceil(bounds_.height() / core::canvas_size.y));
    const Vec2 bay{bounds_.width() / across, bounds_.height() / down};
    for (int row = 0; row < down; ++row) {
        for (int column = 0; column < across; ++column) {
            const Vec2 at{bounds_.left + bay.x * (column + 0.5), bounds_.top + bay.y * (row + 0.5)};
            lighting_.lights.push_back({at, {}, std::max(bay.x, bay.y) * 0.62 + 90, colour});
        }
    }
}

void Scenery::furnish_floor(core::Random& random, const sim::Room& room) {
    const ThemeStyle& style = styles[theme_];
    const double halls = share_of_canvas(bounds_);
    const std::vector<Sprite> grime = sprites_.frames("room/grime_");
    for (int patch = 0; patch < 12 * halls; ++patch) {
        const Vec2 at = somewhere_in(random, bounds_);
        const double size = random.between(0.8, 1.7);
        on_floor_.push_back({one_of(random, grime), at, 0, size, style.grime.faded(0.3)});
    }
    // The middle is kept clear for what a room is about.
    std::vector<Rect> taken{Rect::around(bounds_.centre(), room.type == RoomType::combat ? Vec2{} : Vec2{300, 190})};
    for (const sim::Prop& prop : room.props) {
        taken.push_back(prop.area.inset(-12));
        if (prop.kind == sim::PropKind::pillar || prop.kind == sim::PropKind::block) {
            cover_.push_back(prop);
        }
    }
    for (const sim::Body& body : room.bodies.list) {
        taken.push_back(body.outline().area.inset(-12));
    }
    int features = 0;
    for (int attempt = 0; attempt < 40 * std::ceil(halls) && features < 8 * halls; ++attempt) {
        const Fitting& feature = style.floor_features[features % style.floor_features.size()];
        const Sprite sprite = room_sprite(sprites_, feature.sprite);
        const Vec2 spot = somewhere_in(random, bounds_) / 32;
        const Vec2 at = Vec2{std::round(spot.x), std::round(spot.y)} * 32;
        const bool turned = random.chance(0.35);
        const Rect box = sprites_.bounds(sprite);
        const Rect area = Rect::around(at, turned ? Vec2{box.bottom, box.right} : Vec2{box.right, box.bottom});
        const bool inside = bounds_.contains({area.left, area.top}) && bounds_.contains({area.right, area.bottom});
        if (inside && std::ranges::none_of(taken, [&](const Rect& other) { return other.overlaps(area); })) {
            taken.push_back(area.inset(-50));
            on_floor_.push_back({sprite, at, turned ? core::pi / 2 : 0});
            vents_.push_back({feature.leak, at});
            if (feature.leak == Leak::embers) {
                lighting_.lights.push_back({at, {}, box.right + 60, rgb(0xff8030, 0.26)});
            }
            ++features;
        }
    }
    if ((theme_ == Theme::abattoir || theme_ == Theme::plant) && room.type == RoomType::combat) {
        skylight_ = somewhere_in(random, bounds_.inset(bounds_.shorter_side() * 0.28));
    }
}

void Scenery::litter_floor(core::Random& random) {
    const Wall hauled_to{bounds_, static_cast<sim::Side>(random.below(4))};
    const double from_door = random.spread(hauled_to.half_length() * 0.7);
    on_floor_.push_back({sprites_.get("room/drag_mark"), hauled_to.at(from_door, -75),
                         hauled_to.angle() + core::pi + random.spread(0.6), 1, rgb(0x3c0c0c, 0.62)});
    const std::vector<Sprite> litter = sprites_.frames("room/litter_");
    const std::vector<Sprite> splats = sprites_.frames("fx/splat_");
    for (int piece = 0; piece < 22 * share_of_canvas(bounds_); ++piece) {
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

void Scenery::light_candles(Vec2 at) {
    on_walls_.push_back({sprites_.get("room/candles"), at});
    lighting_.lights.push_back({at, {}, 95, candle_light});
    for (const Vec2 wick : {Vec2{0, -21}, Vec2{-7, -9}, Vec2{6, -6}}) {
        wicks_.push_back(at + wick);
    }
}

void Scenery::furnish_special_room(core::Random& random, RoomType type) {
    const Vec2 centre = bounds_.centre();
    const auto spotlight = [&](double reach, Color colour) {
        lighting_.lights.push_back({centre, {}, reach, colour});
        vents_.push_back({Leak::dust, centre});
    };
    const auto corner = [&](int index) {
        const Wall wall{bounds_, static_cast<sim::Side>(index)};
        return wall.at(wall.half_length() - 30, -26);
    };
    switch (type) {
    case RoomType::start:
        on_floor_.push_back({sprites_.get("room/lift"), centre});
        spotlight(150, rgb(0xffe0b0, 0.3));
        break;
    case RoomType::boss:
    case RoomType::elite:
        on_floor_.push_back(
            {sprites_.get("room/killing_ring"), centre, 0, std::min(1.2, bounds_.shorter_side() / 330)});
        break;
    case RoomType::item:
        on_floor_.push_back({sprites_.get("room/medallion"), centre - Vec2{0, 40}});
        spotlight(280, rgb(0xffe0a0, 0.55));
        break;
    case RoomType::block:
        on_floor_.push_back({sprites_.get("room/blood_ring"), centre + Vec2{0, 10}});
        spotlight(230, rgb(0xffb090, 0.5));
        for (int index = 0; index < 4; ++index) {
            light_candles(centre + Vec2{index % 2 == 0 ? -180.0 : 180.0, index < 2 ? -60.0 : 80.0});
            on_walls_.push_back({sprites_.get("room/skull_heap"), corner(index), random.spread(0.4)});
            lighting_.lights.push_back({corner(index), {}, 110, rgb(0xff4020, 0.5)});
        }
        break;
    case RoomType::secret:
        skylight_ = centre;
        spotlight(210, rgb(0xa8c8ff, 0.4));
        on_floor_.push_back({sprites_.get("room/tally_marks"), corner(3) + Vec2{76, 30}, -0.12});
        on_walls_.push_back({sprites_.get("room/skull_heap"), corner(1) - Vec2{40, 0}});
        light_candles(corner(3));
        light_candles(corner(1));
        break;
    default: break;
    }
}

void Scenery::hang_lamp(const Wall& wall, double along, bool lit) {
    const Vec2 inward = -sim::outward(wall.side);
    Fixture lamp{room_sprite(sprites_, styles[theme_].lamp_sprite), wall.at(along, face_middle + 3), wall.angle()};
    if (lit) {
        lit_lamps_.push_back(lamp);
        // In a narrow room the cones from facing walls overlap.
        const double share = core::squared(saturate(bounds_.shorter_side() / (2 * lamp_reach) + 0.2));
        lighting_.lights.push_back({wall.at(along, wall_depth), inward, lamp_reach, lamp_colour_.faded(share)});
        vents_.push_back({Leak::dust, wall.at(along, -50)});
        return;
    }
    lamp.tint = rgb(0x585058);
    on_walls_.push_back(lamp);
    if (lamp_colour_.alpha > 0 && theme_ != Theme::flesh) {
        vents_.push_back({Leak::sparks, lamp.position, inward});
    }
}

/// A stall on each side of the door, and the clerk in the second.
void Scenery::open_shop(const Wall& wall) {
    const double along = (wall.half_length() + sim::door_width * 0.75) / 2;
    for (const double place : {-along, along}) {
        on_walls_.push_back({sprites_.get("room/stall"), wall.at(place, 54)});
        on_walls_.push_back({sprites_.get("room/counter"), wall.at(place, 16)});
        lighting_.lights.push_back({wall.at(place, 44), {}, 170, rgb(0xffe8c0, 0.5)});
    }
    clerk_ = Fixture{sprites_.get("room/clerk"), wall.at(along, 47)};
}

void Scenery::furnish_wall(core::Random& random, const Wall& wall, const sim::Room& room) {
    const auto add_lamp = [&](double along) {
        hang_lamp(wall, along, !random.chance(dead_lamp_chance) && lamp_colour_.alpha > 0);
    };
    const bool blank = room.doors[wall.side].to < 0;
    if (blank) {
        add_lamp(0);
    }
    if (room.type == RoomType::counter && wall.side == sim::Side::north) {
        open_shop(wall);
        return;
    }
    // Half a carcass poking out from under a panel would look like something crawling in.
    const bool under_hud =
        sim::outward(wall.side).x == 0 && !extent_.inset(wall_depth).contains(wall.at(0, wall_depth));
    // Carcasses and jars stand out from the wall, so they need bare floor in front of it.
    const auto is_clear = [&](double along) {
        const Rect front = Rect::around(wall.at(along, -16), both(24));
        const auto stands_there = [&](const auto& thing) { return thing.outline().area.overlaps(front); };
        return std::ranges::none_of(room.props, stands_there) && std::ranges::none_of(room.bodies.list, stands_there);
    };
    const std::vector<Sprite> carcasses = sprites_.frames("room/carcass_");
    const std::vector<Sprite> jars = sprites_.frames("room/jar_");
    const int slots = static_cast<int>(std::floor((wall.half_length() - 30 - first_slot) / slot_gap)) + 1;
    for (int slot = 0; slot < slots; ++slot) {
        for (const double hand : {-1.0, 1.0}) {
            const double along = hand * (first_slot + slot * slot_gap);
            const double pick = random.unit();
            if (slot == (blank ? slots : slots - 1) / 2) {
                add_lamp(along);
            } else if (pick < 0.42 && is_clear(along) && !under_hud) {
                carcasses_.push_back(
                    {one_of(random, carcasses), wall.at(along, 45), wall.angle(), 0.76, rgb(0x485860)});
            } else if (pick < 0.8 || !is_clear(along)) {
                const Fitting& fitting = one_of(random, styles[theme_].wall_fittings);
                on_walls_.push_back({room_sprite(sprites_, fitting.sprite), wall.at(along, face_middle), wall.angle()});
                vents_.push_back({fitting.leak, wall.at(along, face_middle / 2), -sim::outward(wall.side)});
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
        const Vec2 at = somewhere_in(random, extent_.inset(20));
        const auto crowds = [&](const Fixture& other) { return core::within(other.position, at, 190); };
        if (walls.inset(-52).contains(at) || std::ranges::any_of(beyond_, crowds)) {
            continue;
        }
        if (theme_ == Theme::flesh) {
            beyond_.push_back({room_sprite(sprites_, one_of(random, styles[theme_].wall_fittings).sprite), at,
                               random.spread(0.6), 2, beyond_tint});
        } else if (theme_ == Theme::oxide && beyond_.size() % 2 == 0) {
            beyond_.push_back({sprites_.get("room/vat"), at, random.spread(1), 1, beyond_tint});
        } else {
            beyond_.push_back({sprites_.get("room/fan"), at, 0, 1, beyond_tint});
            rotors_.push_back({sprites_.get("room/fan_rotor"), at, 0, 1, beyond_tint.shaded(0.6)});
        }
    }
}

void Scenery::paint_beyond(Painter& painter, const EffectArt& art) const {
    const Rect walls = bounds_.inset(-wall_depth);
    const Vec2 size{extent_.right, extent_.bottom};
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

void Scenery::paint_walls(Painter& painter) const {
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
}

/// What shines in the air, and so adds to the picture where `Lighting` can only tint it.
void Scenery::paint_lamps(Painter& painter, const EffectArt& art) const {
    Color shine = lamp_colour_;
    shine.alpha = 255;
    for (const Fixture& lamp : lit_lamps_) {
        painter.sprite(sprites_.get("room/lamp_beam"), lamp.position,
                       {.angle = lamp.angle, .tint = shine.faded(0.2), .blend = Blend::add});
        draw_fixture(painter, lamp, platform::mix(shine, platform::white, 0.55));
        art.draw_glow(painter, lamp.position, 56, shine.faded(0.3));
    }
    if (skylight_) {
        const auto clipped = painter.clip(bounds_);
        painter.sprite(sprites_.get("room/skylight"), *skylight_,
                       {.scale = both(1.2), .tint = rgb(0xb0d0ff, 0.075), .blend = Blend::add});
    }
}

void Scenery::paint(Painter& painter, const EffectArt& art, const Rect& part) const {
    painter.clear(platform::black);
    paint_beyond(painter, art);
    draw_tiled(painter, floor_, bounds_, Vec2{256, 768} * shift_);
    {
        const auto clipped = painter.clip(bounds_);
        for (const Fixture& fixture : on_floor_) {
            draw_fixture(painter, fixture);
        }
        for (const sim::Prop& prop : cover_) {
            lighting_.paint_shadows(painter, prop);
        }
    }
    draw_inner_shade(painter, bounds_, 26, platform::black.faded(0.55));
    paint_walls(painter);
    lighting_.paint(painter, part);
    paint_lamps(painter, art);
}

} // namespace meatslicer::view
