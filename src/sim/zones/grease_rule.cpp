#include "sim/combat/damage.hpp"
#include "sim/validity/checker.hpp"
#include "sim/zones/grease.hpp"

#include <algorithm>

namespace meatslicer::sim {
namespace {

constexpr double unbreakable = 1e9;
constexpr double coal_speed = 520;
constexpr double retry_time = 0.5;
/// A marker's patches lie this far out of line, so that its edge is not ruled.
constexpr double waver = 2.5;
/// In a shallower room their braziers would crowd the doors.
constexpr double least_for_gutters = 380;
constexpr int longest_row = 160;
/// It has lain there this long as the players come in.
constexpr double first_age = 1;

void add_markers(Room& room, Vec2 brazier, const Rect& grease) {
    const Rect& bounds = room.bounds;
    room.markers.push_back({std::string(brazier_marker), Rect::around(brazier, {1, 1})});
    room.markers.push_back({std::string(grease_marker), Rect::spanning(bounds.clamp({grease.left, grease.top}),
                                                                       bounds.clamp({grease.right, grease.bottom}))});
}

/// Four gutters run in from braziers on the side walls, which leaves the floor open for a boss.
void lay_gutters(Room& room) {
    const Rect& bounds = room.bounds;
    for (const Vec2 corner : {Vec2{-1, -1}, Vec2{1, -1}, Vec2{-1, 1}, Vec2{1, 1}}) {
        const Vec2 brazier =
            bounds.centre() + Vec2{corner.x * (bounds.width() / 2 - brazier_radius), corner.y * bounds.height() * 0.27};
        const Vec2 end = brazier - Vec2{corner.x * bounds.width() / 4, 0};
        add_markers(room, brazier, Rect::spanning(brazier, end).inset(-patch_radius));
    }
}

/// Among another layout's cover, a brazier stands in a puddle wherever it narrows no way.
void lay_puddles(Room& room) {
    constexpr double elbow_room = 86;
    const Rect& bounds = room.bounds;
    for (const Vec2 share : {Vec2{-0.3, -0.25}, Vec2{0.3, 0.25}, Vec2{0.14, -0.25}, Vec2{-0.14, 0.25}}) {
        const Vec2 place = bounds.centre() + Vec2{share.x * bounds.width(), share.y * bounds.height()};
        const auto is_near = [&](const auto& thing) { return gap_to(thing.outline(), place) < elbow_room; };
        if (bounds.inset(elbow_room).contains(place) && std::ranges::none_of(room.props, is_near) &&
            std::ranges::none_of(room.bodies.list, is_near)) {
            add_markers(room, place, Rect::around(place, {elbow_room, 1.6 * patch_radius}));
        }
    }
}

/// In rows along its length.
void grease_area(Tick& tick, const Rect& area) {
    const bool is_level = area.width() >= area.height();
    const Vec2 along = is_level ? Vec2{1, 0} : Vec2{0, 1};
    const double length = std::max(0.0, std::max(area.width(), area.height()) - 2 * patch_radius);
    const double width = std::max(0.0, area.shorter_side() - 2 * patch_radius);
    const int columns = std::min(longest_row, 1 + static_cast<int>(std::lround(length / patch_pitch)));
    const int rows = std::min(longest_row, 1 + static_cast<int>(std::lround(width / patch_pitch)));
    const auto offset = [](int index, int count, double span) {
        return count > 1 ? span * (1.0 * index / (count - 1) - 0.5) : 0;
    };
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            const double aside = offset(row, rows, width) + waver * core::sin(column * 0.9 + row * 2 + area.left);
            spill(tick, area.centre() + along * offset(column, columns, length) + right_of(along) * aside,
                  {.delay = -first_age, .seeps = true});
        }
    }
}

void report(Tick& tick, const Brazier& brazier, std::string_view deed) {
    tick.emit({.kind = EventKind::rule_acted, .position = brazier.position, .direction = brazier.tipped, .deed = deed});
}

} // namespace

void GreaseRule::fit_out(Room& room, Random&) const {
    if (room.cleared) {
        return;
    }
    if (room.markers.empty()) {
        room.is_bare() && room.bounds.height() >= least_for_gutters ? lay_gutters(room) : lay_puddles(room);
    }
    for (const Marker& marker : room.markers) {
        if (marker.name == brazier_marker) {
            room.bodies.add({.kind = BodyKind::hung,
                             .material = Material::steel,
                             .position = marker.area.centre(),
                             .half = {brazier_radius, brazier_radius},
                             .hp = unbreakable});
        }
    }
}

void GreaseRule::enter(Tick& tick, State& state) const {
    tick.world.grease.blaze = blaze;
    state.next_spit = first_spit.draw(tick.random());
    for (const Marker& marker : tick.world.room().markers) {
        if (marker.name == grease_marker) {
            grease_area(tick, marker.area);
        } else if (marker.name == brazier_marker) {
            state.braziers.push_back({marker.area.centre()});
        }
    }
}

void GreaseRule::move(Tick&, State& state) const {
    for (Brazier& brazier : state.braziers) {
        count_down(brazier.cold);
    }
}

void GreaseRule::fight(Tick& tick, State& state) const {
    if (state.braziers.empty() || tick.world.enemies.empty() || !runs_out(state.next_spit)) {
        return;
    }
    const Brazier brazier = std::ranges::min(state.braziers, {}, [&](const Brazier& each) {
        return distance(each.position, nearest_player(tick.world, each.position).position);
    });
    const bool has_lit = brazier.cold == 0 && light_grease(tick, {brazier.position, reach - patch_radius});
    state.next_spit = has_lit ? spit_rest.draw(tick.random()) : retry_time;
    if (has_lit) {
        report(tick, brazier, brazier_spat);
    }
}

void GreaseRule::on_body_struck(Tick& tick, State& state, Body& body, const Blow& blow) const {
    const auto brazier = std::ranges::find_if(
        state.braziers, [&](const Brazier& each) { return within(each.position, body.position, 1); });
    if (body.kind != BodyKind::hung || brazier == state.braziers.end()) {
        return;
    }
    body.hp = std::max(unbreakable, 2 * blow.amount);
    if (brazier->cold > 0) {
        return;
    }
    brazier->cold = rekindles_in;
    brazier->tipped = normalized(blow.direction, {0, 1});
    report(tick, *brazier, brazier_tipped);
    light_grease(tick, {body.position, reach - patch_radius}, {}, blow.source.owner);
    if (!tick.world.room().cleared) {
        spill_line(tick, body.position + brazier->tipped * (brazier_radius + patch_radius),
                   body.position + brazier->tipped * coal_throw, coal_speed, {.lit_by = Attacker{}});
    }
}

void GreaseRule::check(Checker& checker) const {
    blaze.check(checker);
    checker.between(reach, patch_radius, 1000, "reach");
    checker.between(coal_throw, 0, 1000, "coal_throw");
    checker.between(rekindles_in, 0, 1000, "rekindles_in");
}

bool GreaseRule::fits(const World& world, const State& state) const {
    return std::ranges::all_of(state.braziers,
                               [&](const Brazier& brazier) { return world.room().bounds.contains(brazier.position); });
}

} // namespace meatslicer::sim
