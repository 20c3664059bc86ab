#include "sim/bosses/formations.hpp"

#include "sim/enemies/threats.hpp"

#include <algorithm>

namespace meatslicer::sim {
namespace {

constexpr double line_clearance = 12;
constexpr double noose_clearance = 50;

Vec2 place_of_mark(BossTurn& boss, const BossMarks& laid, Vec2 aim, int index, int total) {
    switch (laid.where) {
    case BossMarking::ring: return boss.body.position + rotated(aim, core::tau * index / total) * laid.distance;
    case BossMarking::line: return boss.body.position + aim * (laid.distance * (index + 1));
    case BossMarking::target: break;
    }
    const double across = boss.tick.random().spread(laid.marks.scatter.x);
    const double down = boss.tick.random().spread(laid.marks.scatter.y);
    return boss.tick.world.room().bounds.clamp(boss.target.position + (index > 0 ? Vec2{across, down} : Vec2{}));
}

} // namespace

LineCall call_line(BossTurn& boss, double opening, double detour, bool lengthwise) {
    const Rect room = boss.tick.world.room().bounds;
    const Vec2 player = boss.target.position;
    const double aside = boss.tick.random().spread(detour);
    const Vec2 middle = room.inset(opening / 2).clamp(player + Vec2{aside, aside});
    if (lengthwise) {
        const bool from_west = player.x > room.centre().x;
        return {from_west ? Side::west : Side::east, {from_west ? room.left : room.right, middle.y}, opening};
    }
    const bool from_north = player.y > room.centre().y;
    return {from_north ? Side::north : Side::south, {middle.x, from_north ? room.top : room.bottom}, opening};
}

void send_line(BossTurn& boss, const Volley& shots, const LineCall& call) {
    const Rect floor = boss.tick.world.room().bounds.inset(shots.radius);
    const Vec2 travel = -outward(call.from);
    for (const Vec2 along : {core::right_of(travel), -core::right_of(travel)}) {
        Vec2 place = call.opening + travel * (shots.radius + line_clearance) + along * (call.width / 2);
        for (; floor.contains(place); place += along * shots.gap) {
            fire_hostile_shot(boss.tick, boss.shot_of(shots, place, travel));
        }
    }
}

NooseCall call_noose(const BossTurn& boss, const BossNoose& noose, double turn) {
    const Vec2 centre = boss.target.position;
    const Vec2 inward = normalized(boss.range().centre() - centre, boss.toward_target());
    const double side = cross(inward, boss.body.position - centre) > 0 ? -1 : 1;
    const Rect floor = boss.tick.world.room().bounds.inset(noose_clearance);
    for (const Vec2 way : {rotated(inward, turn * side), rotated(inward, -turn * side)}) {
        if (floor.contains(centre + way * noose.radius)) {
            return {centre, noose.radius, way, noose.opening};
        }
    }
    return {centre, noose.radius, inward, noose.opening};
}

void send_noose(BossTurn& boss, const Volley& shots, const NooseCall& call) {
    const World& world = boss.tick.world;
    const double arc = core::tau - call.opening;
    const int spaces = std::max(1, static_cast<int>(arc * call.radius / shots.gap));
    const double speed = std::max(1.0, shots.speed * world.stat(WorldStat::hostile_shot_speed));
    for (int index = 0; index <= spaces; ++index) {
        const Vec2 out = rotated(call.way_out, call.opening / 2 + arc * index / spaces);
        HostileShot shot = boss.shot_of(shots, call.centre + out * call.radius, -out);
        shot.life = std::min(shot.life, call.radius / speed);
        if (world.room().bounds.contains(shot.position)) {
            fire_hostile_shot(boss.tick, shot);
        }
    }
}

void lay_marks(BossTurn& boss, const BossMarks& laid, Vec2 aim) {
    const int total = boss.count(laid.marks.count);
    for (int index = 0; index < total; ++index) {
        const Vec2 place = place_of_mark(boss, laid, aim, index, total);
        if (boss.tick.world.room().bounds.contains(place)) {
            laid.lobbed ? boss.lob(laid.marks, place) : boss.place(laid.marks, place);
        }
    }
}

} // namespace meatslicer::sim
