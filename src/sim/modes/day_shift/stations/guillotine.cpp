#include "sim/modes/day_shift/stations/bench.hpp"

namespace meatslicer::sim::day_shift {
namespace {

/// The seconds in which the sheet gets up to speed, and stops. A tap moves it by a hair.
constexpr double run_up = 0.3;
constexpr double run_down = 0.05;
/// A new sheet lies at least this share of the travel from the guide.
constexpr double nearest_start = 0.6;

void slide(const GuillotineRules& rules, Guillotine& guillotine, double tilt) {
    const double goal = tilt * rules.speed;
    const bool is_gaining = (goal - guillotine.speed) * guillotine.speed >= 0;
    const double change = rules.speed * dt / (is_gaining ? run_up : run_down);
    guillotine.speed += std::clamp(goal - guillotine.speed, -change, change);
    guillotine.line += guillotine.speed * dt;
    if (std::abs(guillotine.line) > rules.travel) {
        guillotine.line = std::copysign(rules.travel, guillotine.line);
        guillotine.speed = 0;
    }
}

} // namespace

void lay_out(const Bench& bench, Guillotine& guillotine) {
    const double away = bench.rules.guillotine.travel * bench.tick.random().between(nearest_start, 1);
    guillotine.line = bench.tick.random().chance(0.5) ? away : -away;
}

void work_on(const Bench& bench, Guillotine& guillotine, const Hands& hands) {
    const GuillotineRules& rules = bench.rules.guillotine;
    if (guillotine.falling) {
        *guillotine.falling += dt;
        if (*guillotine.falling >= rules.stroke) {
            bench.report(deeds::blade_fell);
            bench.finish(std::abs(guillotine.line - bench.office.guide_error) <= rules.tolerance);
        }
    } else if (hands.presses_fire) {
        guillotine.falling = 0.0;
        guillotine.speed = 0;
    } else {
        slide(rules, guillotine, hands.tilt.x);
    }
}

} // namespace meatslicer::sim::day_shift
