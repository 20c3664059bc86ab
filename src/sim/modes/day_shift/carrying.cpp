#include "sim/modes/day_shift/carrying.hpp"

#include "sim/bodies/bodies.hpp"
#include "sim/modes/day_shift/audit.hpp"
#include "sim/modes/day_shift/deed.hpp"
#include "sim/modes/day_shift/space.hpp"

namespace meatslicer::sim::day_shift {
namespace {

/// Of the folders from a drawer that is put down, and from one that is thrown.
constexpr double tipping_speed = 120;
constexpr double flinging_speed = 420;

/// Returns its place among the bodies.
int release(Tick& tick, Body body, std::string_view deed) {
    Bodies& bodies = tick.world.room().bodies;
    state_of(tick.world).worker.carried.reset();
    body.asleep = false;
    body.owner = butcher(tick).index;
    bodies.put_back(body);
    report(tick, deed, event_about(EventKind::rule_acted, body, butcher(tick).aim));
    return static_cast<int>(bodies.find(body.id) - bodies.list.data());
}

} // namespace

double throwing_speed(const Content& content) {
    const MaterialRules& hardest =
        *std::ranges::max_element(content.rules.bodies.materials.values, {}, &MaterialRules::brittle_speed);
    return content.rules.day_shift.handling.throw_factor * hardest.brittle_speed;
}

void lift(Tick& tick, int index) {
    std::vector<Body>& list = tick.world.room().bodies.list;
    Body body = list[index];
    list.erase(list.begin() + index);
    report(tick, deeds::lifted, event_about(EventKind::rule_acted, body, butcher(tick).aim));
    body.perch = {};
    body.velocity = {};
    state_of(tick.world).worker.carried = body;
}

void put_down(Tick& tick) {
    const Worker& worker = state_of(tick.world).worker;
    if (!worker.carried) {
        tip_drawer(tick, tipping_speed);
        return;
    }
    Body body = *worker.carried;
    if (const std::optional<Vec2> spot = space_beside(tick, body.outline(), tick.rules.player.radius)) {
        body.position = *spot;
        release(tick, body, deeds::put_down);
    } else {
        report(tick, deeds::refused);
    }
}

void throw_load(Tick& tick) {
    Worker& worker = state_of(tick.world).worker;
    worker.must_let_go = true;
    if (!worker.carried) {
        report(tick, deeds::thrown);
        tip_drawer(tick, flinging_speed);
        return;
    }
    const Player& player = butcher(tick);
    const double speed = throwing_speed(tick.content);
    Body body = *worker.carried;
    const double radius = length(body.half);
    const Vec2 arms_length = player.position + player.aim * (tick.rules.player.radius + radius);
    body.position = short_of_walls(tick.world.room(), player.position, arms_length, radius);
    // With no space to fly in it is dashed against the wall, or it could be squeezed through.
    const bool flies = body.position == arms_length;
    body.velocity = flies ? player.aim * speed : Vec2{};
    const int index = release(tick, body, deeds::thrown);
    if (!flies) {
        crash(tick, index, speed, player.aim, player.index);
    }
}

} // namespace meatslicer::sim::day_shift
