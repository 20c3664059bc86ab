#include "furnishings.hpp"
#include "meatslicer/view/hud/places.hpp"
#include "room_styles.hpp"

#include <algorithm>

namespace meatslicer::view {
namespace {

using sim::Side;

// The north wall is divided into bays from its door outward. Every third has a pilaster with a lamp.
constexpr double first_bay = 100;
constexpr double bay_width = 60;
constexpr int bays_to_a_lamp = 3;
constexpr double side_lamp_gap = 300;
constexpr double south_lamp_gap = 360;
constexpr double lamp_reach = 300;
constexpr double dead_lamp_chance = 0.12;
constexpr double carcass_chance = 0.45;
constexpr double jar_chance = 0.25;
constexpr double carcass_height = 60;

/// How much of the north wall's face shows in a bay, under the HUD's panels.
enum class Headroom { none, low, tall };

Headroom headroom_at(const Wall& wall, double along) {
    constexpr Rect map{places::news.right, places::top_right.top, places::top_right.right, places::top_right.bottom};
    const Shell shell{wall.bounds};
    const Rect bay = Rect::spanning(wall.at(along - 18, 0), wall.at(along + 18, shell.face_height()));
    const double under_panels = bay.bottom - places::top_left.bottom;
    if (bay.overlaps(places::top_left) || bay.overlaps(map)) {
        return under_panels >= Shell::low_face ? Headroom::low : Headroom::none;
    }
    return shell.is_tall() ? Headroom::tall : Headroom::low;
}

bool is_bare(const sim::Room& room, Vec2 at) {
    const Rect front = Rect::around(at, both(30));
    const auto stands_there = [&](const auto& thing) { return thing.outline().area.overlaps(front); };
    return std::ranges::none_of(room.props, stands_there) && std::ranges::none_of(room.bodies.list, stands_there);
}

void light_floor(const Furnisher& job, const Wall& wall, double along) {
    // In a narrow room the lamps' pools overlap.
    const double share = saturate(job.room.bounds.shorter_side() / (2 * lamp_reach) + 0.2);
    job.result.lighting.lights.push_back({wall.at(along, wall_depth), -sim::outward(wall.side), lamp_reach,
                                          mood_of(job.room).lamp.faded(share * share)});
}

void hang_lamp(const Furnisher& job, const Wall& wall, double along, double depth) {
    const Color colour = mood_of(job.room).lamp;
    const Vec2 inward = -sim::outward(wall.side);
    Fixture lamp{room_sprite(job.sprites, style_of(job.room.theme).lamp_sprite), wall.at(along, depth)};
    if (colour.alpha == 0 || job.random.chance(dead_lamp_chance)) {
        lamp.tint = rgb(0x585058);
        job.result.on_walls.push_back(lamp);
        if (colour.alpha > 0 && !style_of(job.room.theme).is_alive) {
            job.result.vents.push_back({Leak::sparks, lamp.position, inward});
        }
        return;
    }
    job.result.lit_lamps.push_back(lamp);
    light_floor(job, wall, along);
    job.result.lighting.lights.push_back(
        {lamp.position + Vec2{0, 14}, {}, wall.is_side() ? 70.0 : 105.0, colour.faded(0.6)});
    job.result.vents.push_back({Leak::dust, wall.at(along, -50)});
}

void raise_pilaster(const Furnisher& job, const Wall& wall, double along) {
    const Headroom headroom = headroom_at(wall, along);
    if (headroom == Headroom::none) {
        light_floor(job, wall, along);
        return;
    }
    job.result.on_walls.push_back({themed_sprite(job.sprites, job.room.theme, "pilaster"), wall.at(along, 0)});
    hang_lamp(job, wall, along, headroom == Headroom::tall ? 60 : 38);
}

double eye_level(const Wall& wall, double along) {
    return headroom_at(wall, along) == Headroom::tall ? 42 : 29;
}

void fit(const Furnisher& job, const Wall& wall, double along, const Fitting& fitting) {
    const Vec2 at = wall.at(along, fitting.mount == Mount::hung ? eye_level(wall, along) : 0);
    job.result.on_walls.push_back({room_sprite(job.sprites, fitting.sprite), at});
    job.result.vents.push_back({fitting.leak, wall.at(along, 20), {0, 1}});
    if (fitting.leak == Leak::embers) {
        job.result.lighting.lights.push_back({wall.at(along, 8), {}, 90, rgb(0xff8030, 0.6)});
    }
}

void set_down_jars(const Furnisher& job, Vec2 at) {
    if (is_bare(job.room, at)) {
        const std::vector<Sprite> jars = job.sprites.frames("room/jar_");
        for (const Vec2 offset : {Vec2{-7, -3}, Vec2{7, 2}}) {
            job.result.jars.push_back({one_of(job.random, jars), at + offset});
        }
    }
}

/// A stall on each side of the door, and the clerk in the second.
void open_shop(const Furnisher& job, const Wall& wall) {
    const double along = (wall.half_length() + sim::door_width * 0.8) / 2;
    for (const double place : {-along, along}) {
        job.result.standing.push_back({job.sprites.get("room/stall"), wall.at(place, 4)});
        job.result.standing.push_back({job.sprites.get("room/counter"), wall.at(place, 0)});
        job.result.lighting.lights.push_back({wall.at(place, 44), {}, 170, rgb(0xffe8c0, 0.55)});
    }
    job.result.clerk = Fixture{job.sprites.get("room/clerk"), wall.at(along, 47)};
}

void furnish_north_wall(const Furnisher& job, const Wall& wall) {
    if (job.room.doors[Side::north].to < 0) {
        job.result.on_walls.push_back(
            {themed_sprite(job.sprites, job.room.theme, "showpiece"), wall.at(0, eye_level(wall, 0))});
    }
    if (job.room.type == sim::RoomType::counter) {
        open_shop(job, wall);
        return;
    }
    const auto& fittings = style_of(job.room.theme).wall_fittings;
    const std::vector<Sprite> carcasses = job.sprites.frames(fmt::format("room/{}", style_of(job.room.theme).hangings));
    const int bays = static_cast<int>(std::floor((wall.half_length() - 24 - first_bay) / bay_width)) + 1;
    // Taken in turn, so that none is seen twice side by side.
    std::size_t next = job.random.below(fittings.size());
    for (const double hand : {-1.0, 1.0}) {
        if (bays < 2) {
            raise_pilaster(job, wall, hand * (wall.half_length() - 24));
            continue;
        }
        const int carcass_bay = job.random.chance(0.5) ? 0 : 2;
        for (int bay = 0; bay < bays; ++bay) {
            const double along = hand * (first_bay + bay * bay_width);
            const Headroom headroom = headroom_at(wall, along);
            if (bay % bays_to_a_lamp == 1) {
                raise_pilaster(job, wall, along);
            } else if (headroom == Headroom::none) {
                continue;
            } else if (bay % bays_to_a_lamp == carcass_bay && job.random.chance(carcass_chance)) {
                const double height = headroom == Headroom::tall ? carcass_height + 8 : Shell::low_face;
                for (const double offset : {-13.0, 13.0}) {
                    job.result.carcasses.push_back({one_of(job.random, carcasses), wall.at(along + offset, height)});
                }
            } else {
                const Fitting& fitting = fittings[next++ % fittings.size()];
                fit(job, wall, along, fitting);
                if (fitting.mount == Mount::hung && Shell{wall.bounds}.is_tall() && job.random.chance(jar_chance)) {
                    set_down_jars(job, wall.at(along, 0));
                }
            }
        }
    }
}

void furnish_side_wall(const Furnisher& job, const Wall& wall) {
    const double first = std::max(wall.half_length() * 0.6, sim::door_width * 1.4);
    const double start = std::min(first, side_lamp_gap / 2);
    for (int lamp = 0; start + lamp * side_lamp_gap < wall.half_length() - 20; ++lamp) {
        for (const double hand : {-1.0, 1.0}) {
            const double along = hand * (start + lamp * side_lamp_gap);
            job.result.brackets.push_back({.sprite = themed_sprite(job.sprites, job.room.theme, "bracket"),
                                           .position = wall.at(along, wall_slant / 2),
                                           .mirrored = wall.side == Side::east});
            hang_lamp(job, wall, along, wall_slant / 2);
        }
    }
    // A boss's corners hold candles and skulls, as do those of a room where the power is off.
    const bool has_bare_corners = mood_of(job.room).lamp.alpha > 0 && job.room.type != sim::RoomType::boss;
    for (const double hand : {-1.0, 1.0}) {
        if (has_bare_corners && job.random.chance(2 * jar_chance)) {
            set_down_jars(job, wall.at(hand * (wall.half_length() - 28), -18));
        }
    }
}

/// Its lamps are on the face that cannot be seen, so only their light shows.
void light_from_the_south(const Furnisher& job, const Wall& wall) {
    const int lamps = static_cast<int>(std::lround(wall.half_length() * 2 / south_lamp_gap));
    for (int lamp = 0; lamp < lamps; ++lamp) {
        const double along = ((lamp + 0.5) / lamps * 2 - 1) * wall.half_length();
        job.result.lighting.lights.push_back(
            {wall.at(along, wall_depth), {0, -1}, lamp_reach * 0.8, mood_of(job.room).lamp.faded(0.8)});
    }
}

} // namespace

void furnish_walls(const Furnisher& job) {
    furnish_north_wall(job, {job.room.bounds, Side::north});
    furnish_side_wall(job, {job.room.bounds, Side::west});
    furnish_side_wall(job, {job.room.bounds, Side::east});
    light_from_the_south(job, {job.room.bounds, Side::south});
}

} // namespace meatslicer::view
