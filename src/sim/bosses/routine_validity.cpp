#include "sim/bosses/boss_turn.hpp"
#include "sim/validity/checker.hpp"

#include <algorithm>

namespace meatslicer::sim {
namespace {

constexpr double tightest_row = 4;
constexpr double widest_turn = 7;
constexpr double widest_circle = 600;
constexpr double fastest_rush = 3000;

template <class List>
bool indexes(const List& list, int index) {
    return index >= 0 && index < std::ssize(list);
}

void check_formations(Checker& checker, const BossStep& step) {
    if (step.wall) {
        checker.require(step.wall->shots.gap >= tightest_row, "wall.shots.gap", "must be at least 4");
        checker.positive(step.wall->shots.radius, "wall.shots.radius");
        checker.between(step.wall->opening, 0, widest_circle, "wall.opening");
    }
    if (step.noose) {
        checker.require(step.noose->shots.gap >= tightest_row, "noose.shots.gap", "must be at least 4");
        checker.positive(step.noose->shots.speed, "noose.shots.speed");
        checker.between(step.noose->radius, 1, widest_circle, "noose.radius");
        checker.between(step.noose->opening, 0, widest_turn, "noose.opening");
    }
    if (step.summons) {
        check_summons(checker, *step.summons, "summons.minions");
    }
}

void check_footwork(Checker& checker, const BossStep& step) {
    checker.require(!step.rush || !step.pounce, "pounce", "cannot share a step with a rush");
    if (step.rush) {
        checker.between(step.rush->banks, 0, most_banks, "rush.banks");
        checker.between(step.rush->dash.speed, 1, fastest_rush, "rush.dash.speed");
        checker.positive(step.rush->dash.time, "rush.dash.time");
    }
    if (step.pounce) {
        checker.positive(step.pounce->flight, "pounce.flight");
        checker.between(step.pounce->radius, 1, widest_circle, "pounce.radius");
    }
}

void check_order(Checker& checker, const Routine& routine, const BossPhase& phase) {
    checker.require(!phase.order.empty(), "order", "must name at least one pattern");
    checker.between(phase.below, 0, 1, "below");
    for (const std::string& name : phase.order) {
        if (std::ranges::count(routine.patterns, name, &BossPattern::name) != 1) {
            checker.require(false, "order", "needs exactly one pattern that is named \"" + name + "\"");
        }
    }
}

} // namespace

void check_routine(Checker& checker, const Routine& routine, bool (*knows_trick)(std::string_view)) {
    checker.require(!routine.phases.empty(), "routine.phases", "must hold at least one phase");
    checker.positive(routine.winded_exposure, "routine.winded_exposure");
    checker.between(routine.change_exposure, 0, 1, "routine.change_exposure");
    checker.positive(routine.march_speed, "routine.march_speed");
    checker.each("routine.phases", routine.phases,
                 [&](const BossPhase& phase) { check_order(checker, routine, phase); });
    checker.each("routine.patterns", routine.patterns, [&](const BossPattern& pattern) {
        checker.require(!pattern.steps.empty(), "steps", "must hold at least one step");
        checker.each("steps", pattern.steps, [&](const BossStep& step) {
            checker.positive(step.wind_up, "wind_up");
            checker.between(step.turn, -widest_turn, widest_turn, "turn");
            checker.between(step.sweep, -widest_turn, widest_turn, "sweep");
            checker.require(step.trick.empty() || knows_trick(step.trick), "trick", "is not one that this kit knows");
            check_formations(checker, step);
            check_footwork(checker, step);
        });
    });
}

bool lies_in(const Routine& routine, const RoutinePlace& place) {
    constexpr int most_repeats = 1000;
    const auto is_count = [](int count) { return count >= 0 && count <= most_repeats; };
    const auto* telling = std::get_if<zone_boss::Telling>(&place.state);
    const auto* attacking = std::get_if<zone_boss::Attacking>(&place.state);
    const NooseCall* noose = telling != nullptr && telling->noose ? &*telling->noose : nullptr;
    return indexes(routine.phases, place.phase) && indexes(routine.phases[place.phase].order, place.pattern) &&
           indexes(pattern_at(routine, place).steps, place.step) && is_count(place.times) &&
           (attacking == nullptr || is_count(attacking->rounds)) &&
           (noose == nullptr || (noose->radius >= 1 && noose->radius <= widest_circle && noose->opening >= 0 &&
                                 noose->opening <= widest_turn));
}

} // namespace meatslicer::sim
