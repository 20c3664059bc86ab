// Where the gut's sumps and swellings lie.
#include "meatslicer/sim/floor/cover.hpp"
#include "meatslicer/sim/zones/gut.hpp"

namespace meatslicer::sim {
namespace {

constexpr double least_moated_width = 300;

Oblong oblong_in(const Rect& area) {
    const double radius = area.shorter_side() / 2;
    const Rect spine = area.inset(radius);
    return {{spine.left, spine.top}, {spine.right, spine.bottom}, radius};
}

/// A moat in four parts, open at its corners. A narrow hall has a pond toward each end instead.
Rect usual_sump(const Rect& bounds, bool is_odd, double hand) {
    const auto share = [&](double across, double down) {
        return Vec2{bounds.width() * across, bounds.height() * down};
    };
    if (bounds.shorter_side() < least_moated_width) {
        const bool is_wide = bounds.width() > bounds.height();
        const double along = (is_odd ? 0.12 : 0.32) * hand;
        return Rect::around(bounds.centre() + (is_wide ? share(along, 0) : share(0, along)),
                            Vec2{1, 1} * (bounds.shorter_side() * 0.22));
    }
    return is_odd ? Rect::around(bounds.centre() + share(0, 0.33 * hand), share(0.18, 0.085))
                  : Rect::around(bounds.centre() + share(0.31 * hand, 0), share(0.065, 0.27));
}

/// Its two round ends and its middle, for one that lies level or upright.
std::array<Outline, 3> outlines_of(const Oblong& shape) {
    const Vec2 half{shape.radius, shape.radius};
    const Vec2 aside = right_of(normalized(shape.to - shape.from)) * shape.radius;
    return {{{Rect::around(shape.from, half), true},
             {Rect::around(shape.to, half), true},
             {Rect::spanning(shape.from - aside, shape.to + aside), false}}};
}

} // namespace

Oblongs sumps_of(const Room& room, SumpChoice choice) {
    Oblongs sumps;
    const auto offer = [&](const Rect& area, bool is_odd) {
        if (choice == SumpChoice::all || is_odd == (choice == SumpChoice::odd)) {
            sumps.push(oblong_in(area));
        }
    };
    bool is_marked = false;
    for (const Marker& marker : room.markers) {
        if (marker.name == sump_marker) {
            is_marked = true;
            offer(marker.area, std::fmod(std::abs(marker.beat), 2.0) >= 1);
        }
    }
    if (!is_marked && (room.type == RoomType::combat || room.type == RoomType::elite || room.type == RoomType::boss)) {
        for (const bool is_odd : {false, true}) {
            offer(usual_sump(room.bounds, is_odd, -1), is_odd);
            offer(usual_sump(room.bounds, is_odd, 1), is_odd);
        }
    }
    return sumps;
}

Oblongs WallSqueeze::swellings(const Room& room) const {
    Oblongs both;
    for (const Side side : {wall, opposite(wall)}) {
        const Vec2 along = right_of(outward(side));
        const Vec2 door = door_position(room.bounds, side);
        const Vec2 middle = door + along * dot(between - door, along);
        both.push({middle - along * (depth * swelling_length), middle + along * (depth * swelling_length), depth});
    }
    return both;
}

void GutRule::obstruct(const Room& room, const State& state, Vec2 from, Vec2 to,
                       std::optional<Obstruction>& first) const {
    if (!state.squeeze || !state.squeeze->spasm.is_at_height()) {
        return;
    }
    for (const Oblong& swelling : state.squeeze->swellings(room)) {
        for (const Outline& outline : outlines_of(swelling)) {
            if (const auto entry = sim::enter(outline, 0, from, to); entry && (!first || entry->share < first->share)) {
                first = entry;
            }
        }
    }
}

} // namespace meatslicer::sim
