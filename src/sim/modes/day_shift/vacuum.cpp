#include "sim/modes/day_shift/vacuum.hpp"

#include "meatslicer/sim/things.hpp"
#include "sim/modes/day_shift/deed.hpp"

namespace meatslicer::sim::day_shift {
namespace {

/// From its edge to the middle of a heap.
constexpr double brush_reach = 28;
/// The seconds between looks for the way, and between looks for a meal when there is none.
constexpr double glance = 0.2;
constexpr double idle_time = 1;
/// It pushes aside what weighs less than this many times itself.
constexpr double strength = 2;
/// Making less than this share of its speed, it has bumped into something.
constexpr double bumped_share = 0.3;

class Robot {
public:
    Robot(Tick& tick, Body& body)
        : tick_(tick), rules_(tick.rules.day_shift.vacuum), mind_(state_of(tick.world).vacuum),
          wreckage_(state_of(tick.world).wreckage), body_(body) {}

    void run() {
        if (body_.hp < std::exchange(mind_.hp, body_.hp)) {
            take_fright();
        }
        switch (mind_.mood) {
        case VacuumMood::docked: wait(); break;
        case VacuumMood::seeking: seek(); break;
        case VacuumMood::eating: eat(); break;
        case VacuumMood::fleeing: flee(); break;
        case VacuumMood::dead: break;
        }
    }

private:
    void turn_to(VacuumMood mood, double time = 0) {
        mind_.mood = mood;
        mind_.time_left = time;
    }

    void drive(double speed) {
        body_.velocity = mind_.heading * speed;
        body_.asleep = false;
    }

    auto meal() const { return std::ranges::find(wreckage_.debris, mind_.meal, &Debris::id); }

    PathField ways_to(Vec2 goal) const { return {tick_.world.room(), goal, body_.half.x, {}, body_.mass * strength}; }

    void wait() {
        if (!wreckage_.debris.empty()) {
            turn_to(VacuumMood::seeking);
            report(tick_, deeds::vacuum_woke, {.position = body_.position});
        }
    }

    /// The nearest that it can get to.
    void choose_meal() {
        const PathField ways = ways_to(body_.position);
        std::optional<double> nearest;
        mind_.meal = 0;
        for (const Debris& heap : wreckage_.debris) {
            const double away = distance(heap.position, body_.position);
            if ((!nearest || away < *nearest) && ways.has_way_from(heap.position)) {
                nearest = away;
                mind_.meal = heap.id;
            }
        }
    }

    void seek() {
        const bool looks = runs_out(mind_.time_left);
        if (looks && meal() == wreckage_.debris.end()) {
            choose_meal();
        }
        const auto heap = meal();
        if (heap == wreckage_.debris.end()) {
            mind_.time_left = looks ? idle_time : mind_.time_left;
            return;
        }
        if (within(heap->position, body_.position, body_.half.x + brush_reach)) {
            turn_to(VacuumMood::eating, rules_.meal);
            return;
        }
        if (looks) {
            const std::optional<Vec2> way = ways_to(heap->position).direction_from(body_.position);
            mind_.time_left = glance;
            mind_.heading = way ? *way : random_heading(tick_.random());
            mind_.meal = way ? mind_.meal : 0;
        }
        drive(rules_.speed);
    }

    void eat() {
        constexpr double creeping = 0.35;
        const auto heap = meal();
        if (heap == wreckage_.debris.end() ||
            !within(heap->position, body_.position, 2 * (body_.half.x + brush_reach))) {
            turn_to(VacuumMood::seeking);
        } else if (runs_out(mind_.time_left)) {
            const int worth = tick_.content[heap->thing].price;
            wreckage_.eaten += state_of(tick_.world).finish ? 0 : worth;
            report(tick_, deeds::vacuum_ate,
                   {.position = heap->position, .amount = 1.0 * worth, .subject = heap->id, .thing = heap->thing});
            wreckage_.debris.erase(heap);
            turn_to(VacuumMood::seeking);
        } else if (!within(heap->position, body_.position, body_.half.x / 2)) {
            mind_.heading = normalized(heap->position - body_.position);
            drive(rules_.speed * creeping);
        }
    }

    void take_fright() {
        turn_to(VacuumMood::fleeing, rules_.flees_for);
        mind_.meal = 0;
        mind_.heading = normalized(body_.position - butcher(tick_).position);
        report(tick_, deeds::vacuum_fled, {.position = body_.position, .direction = mind_.heading});
    }

    void flee() {
        if (runs_out(mind_.time_left)) {
            turn_to(VacuumMood::seeking);
            return;
        }
        // The blow that frightened it carries it first.
        if (length(body_.velocity) > rules_.flight_speed) {
            return;
        }
        if (within(body_.position, body_.previous, rules_.flight_speed * dt * bumped_share)) {
            const Vec2 away = normalized(body_.position - butcher(tick_).position);
            mind_.heading = normalized(away / 2 + random_heading(tick_.random()));
        }
        drive(rules_.flight_speed);
    }

    Tick& tick_;
    const VacuumRules& rules_;
    Vacuum& mind_;
    Wreckage& wreckage_;
    Body& body_;
};

} // namespace

void dock_vacuum(Tick& tick) {
    if (const std::optional<Vec2>& dock = site_of(tick.world, tick.content).dock) {
        const Body body = body_of(tick.content, tick.rules.day_shift.vacuum.thing, *dock);
        state_of(tick.world).vacuum = {.body = tick.world.room().bodies.add(body), .hp = body.hp};
    }
}

void run_vacuum(Tick& tick) {
    if (Body* body = tick.world.room().bodies.find(state_of(tick.world).vacuum.body)) {
        Robot(tick, *body).run();
    }
}

} // namespace meatslicer::sim::day_shift
