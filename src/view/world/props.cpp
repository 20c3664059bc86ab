#include "props.hpp"

#include "walls.hpp"

namespace meatslicer::view {
namespace {

using sim::PropKind;
using sim::Side;

constexpr double pillar_art_radius = 32;
constexpr double barrel_art_radius = 19;
constexpr double grinder_art_radius = 40;
constexpr double block_art_size = 48;
constexpr double pit_wall_depth = 32;
constexpr double kerb_length = 32;
constexpr double kerb_width = 6;
constexpr Color room_light = rgb(0xd0ccc8);

Side side_toward(Vec2 direction) {
    if (std::abs(direction.x) >= std::abs(direction.y)) {
        return direction.x < 0 ? Side::west : Side::east;
    }
    return direction.y < 0 ? Side::north : Side::south;
}

int whole_repeats(double length, double unit) {
    return std::max(1, static_cast<int>(std::lround(length / unit)));
}

void draw_kerb(Painter& painter, Sprite kerb, const Wall& edge) {
    const double length = edge.half_length() * 2;
    const int pieces = whole_repeats(length, kerb_length);
    for (int piece = 0; piece < pieces; ++piece) {
        painter.sprite(kerb, edge.at(length * ((piece + 0.5) / pieces - 0.5), -kerb_width / 2),
                       {.angle = edge.angle(), .scale = {(length / pieces + 1) / kerb_length, 1}, .tint = room_light});
    }
}

} // namespace

void Props::draw_belt(const ArenaFrame& frame, const sim::Prop& belt) const {
    constexpr double repeat = 32;
    const int toward = static_cast<int>(side_toward(belt.flow));
    const Vec2 travel = belt.flow * frame.seconds();
    const Vec2 anchor{std::fmod(travel.x, repeat), std::fmod(travel.y, repeat)};
    draw_tiled(frame.painter, looped(belts_, (toward + 0.5) / 4), belt.area,
               belt.area.centre() + anchor - both(repeat / 2));
    draw_inner_shade(frame.painter, belt.area, std::min(12.0, belt.area.shorter_side() / 2),
                     platform::black.faded(0.7));
    for (const int turn : {1, 3}) {
        draw_kerb(frame.painter, kerb_, {belt.area, static_cast<Side>((toward + turn) % 4)});
    }
}

void Props::draw_pit(Painter& painter, const Rect& area) const {
    // The camera looks down from the south, so it sees most of the north wall and none of the south one.
    constexpr double side_depth = 9;
    const Rect hole = area.inset(kerb_width - 1);
    const double north_depth = std::min(pit_wall_depth, hole.height() * 0.45);
    draw_tiled(painter, pit_floor_, hole, {});
    draw_inner_shade(painter, {hole.left, hole.top + north_depth - 1, hole.right, hole.bottom},
                     std::min(26.0, (hole.shorter_side() - north_depth / 2) / 2), platform::black);
    draw_tiled(painter, pit_wall_, {hole.left, hole.top, hole.right, hole.top + north_depth}, {hole.left, hole.top});
    for (const auto& [x, inward] : {std::pair{hole.left, side_depth}, std::pair{hole.right, -side_depth}}) {
        const Color lip = rgb(inward > 0 ? 0x241c1a : 0x483c36);
        painter.quad({{x, hole.top}, lip}, {{x + inward, hole.top + north_depth}, platform::black},
                     {{x + inward, hole.bottom}, platform::black}, {{x, hole.bottom}, lip});
    }
    for (const Side side : core::all_of<Side>()) {
        draw_kerb(painter, striped_kerb_, {area, side});
    }
}

void Props::draw_grinder(const ArenaFrame& frame, const Rect& area, bool running) const {
    const double scale = area.shorter_side() / 2 / grinder_art_radius;
    const Vec2 at = area.centre();
    const double turned = running ? frame.seconds() : 0;
    const Color light = platform::white.shaded(running ? 1 : 0.6);
    frame.painter.sprite(grinder_, at, {.scale = both(scale), .tint = light});
    frame.painter.sprite(grinder_teeth_, at, {.angle = turned * 5, .scale = both(scale), .tint = light});
    frame.painter.sprite(grinder_teeth_, at,
                         {.angle = turned * -8, .scale = Vec2{scale, -scale} * 0.58, .tint = light});
    if (running) {
        draw_hoop(frame.painter, at, area.shorter_side() / 2, 2, frame.options.hostile_colour());
    }
}

/// A block is a stack of crates, freezers and tubs that fills its rectangle.
void Props::draw_stack(Painter& painter, const Rect& area) const {
    constexpr double overhang = 6;
    const int columns = whole_repeats(area.width(), block_art_size);
    const int rows = whole_repeats(area.height(), block_art_size);
    const Vec2 cell{area.width() / columns, area.height() / rows};
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            const Vec2 corner{area.left + cell.x * column, area.top + cell.y * row};
            painter.stretch(looped(blocks_, scattered(area.left + area.top + column * 2 + row)),
                            Rect::sized(corner.x - 1, corner.y - overhang, cell.x + 2, cell.y + overhang + 1),
                            room_light);
        }
    }
}

void Props::draw_body(const ArenaFrame& frame, const sim::Body& body) const {
    const bool is_barrel = body.kind == sim::BodyKind::barrel;
    const double swell = body.fuse > 0 ? pulse(body.fuse, 7) : 0;
    const Vec2 scale = body.half / (is_barrel ? barrel_art_radius : block_art_size / 2) * (1 + 0.12 * swell);
    frame.painter.sprite(is_barrel ? barrel_ : looped(blocks_, scattered(body.id)), frame.place(body),
                         {.scale = scale, .flash = 0.6 * swell * frame.options.flashes});
}

void Props::draw_sunken(const ArenaFrame& frame, const sim::Room& room) const {
    for (const sim::Prop& prop : room.props) {
        const Rect& area = prop.area;
        switch (prop.kind) {
        case PropKind::belt: draw_belt(frame, prop); break;
        case PropKind::pit: draw_pit(frame.painter, area); break;
        case PropKind::grinder: draw_grinder(frame, area, !room.cleared); break;
        case PropKind::block: draw_inner_shade(frame.painter, area, -12, platform::black.faded(0.6)); break;
        case PropKind::pillar:
            frame.art.draw_shadow(frame.painter, area.centre() + Vec2{5, 8}, both(area.shorter_side() * 0.7), 0.6);
            break;
        }
    }
    for (const sim::Body& body : room.bodies.list) {
        const Vec2 fall = Vec2{5, 8} * (body.half.x / barrel_art_radius);
        frame.art.draw_shadow(frame.painter, frame.place(body) + fall, body.half * 1.4, 0.6);
    }
}

void Props::list_standing(const ArenaFrame& frame, const sim::Room& room, std::vector<Standing>& things) const {
    for (std::size_t index = 0; index < room.props.size(); ++index) {
        const sim::Prop& prop = room.props[index];
        if (prop.kind == PropKind::block || prop.kind == PropKind::pillar) {
            things.push_back({Standing::Kind::prop, index, prop.area.bottom, prop.area});
        }
    }
    for (std::size_t index = 0; index < room.bodies.list.size(); ++index) {
        const sim::Body& body = room.bodies.list[index];
        const Rect area = Rect::around(frame.place(body), body.half);
        things.push_back({Standing::Kind::body, index, area.bottom, area});
    }
}

void Props::draw(const ArenaFrame& frame, const sim::Room& room, const Standing& thing) const {
    if (thing.kind == Standing::Kind::body) {
        draw_body(frame, room.bodies.list[thing.index]);
    } else if (const sim::Prop& prop = room.props[thing.index]; prop.kind == PropKind::block) {
        draw_stack(frame.painter, prop.area);
    } else {
        const double radius = prop.area.shorter_side() / 2;
        frame.painter.sprite(pillar_, prop.area.centre(), {.scale = both(radius / pillar_art_radius)});
    }
}

} // namespace meatslicer::view
