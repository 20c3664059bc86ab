#include "meatslicer/sim/floor/layout.hpp"
#include "sim/floor/machinery.hpp"
#include "sim/tick.hpp"
#include "sim/validity/checker.hpp"

namespace meatslicer::sim {
namespace {

constexpr double barrel_radius = 17;
/// A barrel is taken off the line this near to the wall.
constexpr double end_of_line = barrel_radius + 3;
/// None is sent in beside anybody.
constexpr double chute_clearance = 60;
constexpr std::size_t most_barrels = 8;
/// From the hour that a player is nearest to.
constexpr int hours_away = 3;

bool is_anyone_at(const World& world, const Rect& area) {
    const auto is_there = [&](Vec2 at, double radius) { return within(area.clamp(at), at, radius); };
    constexpr double elbow_room = 24;
    return std::ranges::any_of(world.players, [&](const Player& one) { return is_there(one.position, elbow_room); }) ||
           std::ranges::any_of(world.enemies, [&](const Enemy& one) { return is_there(one.position, one.radius); });
}

void send_barrel(Tick& tick, const LineShift& line, const Prop& belt, const Enemy& boss) {
    Room& room = tick.world.room();
    const Vec2 chute{belt.flow.x > 0 ? belt.area.left + end_of_line : belt.area.right - end_of_line,
                     belt.area.centre().y};
    if (room.bodies.list.size() >= most_barrels ||
        is_anyone_at(tick.world, Rect::around(chute, {chute_clearance, chute_clearance}))) {
        return;
    }
    Machines machines{line.barrel, line.barrel_mass};
    machines.barrel.damage *= boss.max_hp / std::max(1.0, machine_damage(tick, 1));
    room.bodies.add(barrel_at({PieceKind::barrel, Rect::around(chute, {barrel_radius, barrel_radius})}, machines));
}

bool has_run_off(const Body& body, const Prop& belt) {
    const double to_go = belt.flow.x > 0 ? belt.area.right - body.position.x : body.position.x - belt.area.left;
    return body.kind == BodyKind::barrel && body.fuse <= 0 && belt.area.contains(body.position) && to_go < end_of_line;
}

int nearest_hour(const Rect& bounds, Vec2 place) {
    int nearest = 0;
    for (int hour = 1; hour < hours_on_clock; ++hour) {
        if (distance(place_of_hour(bounds, hour), place) < distance(place_of_hour(bounds, nearest), place)) {
            nearest = hour;
        }
    }
    return nearest;
}

} // namespace

void DeskShift::set_out(Tick& tick) const {
    Room& room = tick.world.room();
    std::vector<LayoutPiece> pieces;
    for (const Furniture& piece : furniture) {
        for (const Vec2 quarter : {Vec2{1, 1}, Vec2{-1, 1}, Vec2{1, -1}, Vec2{-1, -1}}) {
            const Vec2 offset{piece.place.x * quarter.x, piece.place.y * quarter.y};
            const Rect area = Rect::around(room.bounds.centre() + offset, piece.size / 2);
            const auto overlaps = [&](const LayoutPiece& other) { return other.area.overlaps(area); };
            if (room.bounds.encloses(area) && !is_anyone_at(tick.world, area) &&
                std::ranges::none_of(pieces, overlaps)) {
                pieces.push_back({.kind = PieceKind::breakable, .area = area, .material = piece.material});
            }
        }
    }
    furnish(room, pieces, {.materials = tick.rules.bodies.materials});
}

void DeskShift::check(Checker& checker) const {
    checker.at_most(furniture, most_count, "day.furniture");
    checker.each("day.furniture", furniture, [&](const Furniture& piece) {
        checker.between(std::min(piece.size.x, piece.size.y), 16, 400, "size");
    });
    checker.positive(hardest_blow, "day.hardest_blow");
}

void LineShift::move(Tick& tick, LineState& state, bool is_working) const {
    Room& room = tick.world.room();
    const double open = std::clamp(state.open + (is_working ? dt : -dt) / opening_time, 0.0, 1.0);
    if (std::exchange(state.open, open) != open) {
        std::erase_if(room.props, [](const Prop& prop) { return prop.kind == PropKind::belt; });
        for (int index = 0; index < 2 && open > 0; ++index) {
            room.props.push_back(belt(room.bounds, index, open));
        }
    }
    if (open < 1) {
        return;
    }
    std::erase_if(room.bodies.list, [&](const Body& body) {
        return has_run_off(body, belt(room.bounds, 0, 1)) || has_run_off(body, belt(room.bounds, 1, 1));
    });
    if (const Enemy* boss = boss_body(tick.world); boss != nullptr && runs_out(state.next_barrel)) {
        state.next_barrel = barrel_gap;
        state.next_belt = 1 - state.next_belt;
        send_barrel(tick, *this, belt(room.bounds, state.next_belt, 1), *boss);
    }
}

void LineShift::check(Checker& checker) const {
    checker.positive(opening_time, "line.opening_time");
    checker.between(offset, 0, 1000, "line.offset");
    checker.between(speed, 1, 1000, "line.speed");
    checker.mass(barrel_mass, "line.barrel_mass");
    checker.between(barrel.radius, 0, 2000, "line.barrel.radius");
    checker.between(barrel.damage, 0, 1, "line.barrel.damage");
    checker.between(barrel.harm, 1, 1000, "line.barrel.harm");
}

void NightShift::run(Tick& tick, ClockState& state) const {
    const Rect& bounds = tick.world.room().bounds;
    const auto report = [&](std::string_view deed, int hour) {
        tick.emit({.kind = EventKind::rule_acted,
                   .position = place_of_hour(bounds, hour),
                   .radius = hour_radius,
                   .deed = deed});
    };
    const auto is_on_the_hour = [&](const Player* player) {
        return state.hour && within(player->position, place_of_hour(bounds, *state.hour), hour_radius);
    };
    count_down(state.stopped);
    if (std::any_of(tick.players.begin(), tick.players.end(), is_on_the_hour)) {
        report(office_clocked_in, state.hour.value_or(0));
        std::erase_if(tick.world.hostile_shots, [](const HostileShot& shot) { return !shot.held; });
        state = {.left = stop_time + rest, .stopped = stop_time};
    } else if (runs_out(state.left) && !tick.players.empty()) {
        const Vec2 player = tick.players[tick.random().below(tick.players.size())]->position;
        const int turn = tick.random().chance(0.5) ? hours_away : hours_on_clock - hours_away;
        const int hour = (nearest_hour(bounds, player) + turn) % hours_on_clock;
        state.hour = hour;
        state.left = lit_time;
        report(office_hour_lit, hour);
    }
}

void NightShift::check(Checker& checker) const {
    checker.between(lit_time, 1, 1000, "night.lit_time");
    checker.between(hour_radius, 1, 200, "night.hour_radius");
    checker.between(exposure, 0, 100, "night.exposure");
}

} // namespace meatslicer::sim
