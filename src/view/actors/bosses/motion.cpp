#include "view/actors/bosses/motion.hpp"

#include "meatslicer/sim/bosses/forecasts.hpp"
#include "meatslicer/view/actors/bosses/boss_view.hpp"
#include "view/effects/drawing.hpp"

#include <algorithm>
#include <cmath>
#include <utility>
#include <variant>

namespace meatslicer::view::bosses {
namespace {

using core::Vec2;
using sim::dt;
using sim::EventKind;

/// Pixels walked for each radian of gait, and the most radians in a tick.
constexpr double stride_length = 3.2;
constexpr double quickest_gait = 0.42;
constexpr double slowest_walk = 6;
constexpr double dash_speed = 400;
/// A target that is nearly straight above or below does not turn it round.
constexpr double turning_gaze = 0.25;

constexpr double leap_height = 120;

constexpr double flinch_time = 0.22;
constexpr double shock_time = 0.9;
constexpr double strike_time = 0.45;
constexpr double unwind_time = 0.1;

/// Ages. All of the entrance is over before the first tell.
constexpr double wakes_at = 0.45;
constexpr double wake_time = 0.15;
constexpr double roars_until = 1.45;

void fall(double& share, double time) {
    share = std::max(0.0, share - dt / time);
}

void approach(double& share, bool wanted, double rate) {
    share = std::clamp(share + (wanted ? rate : -rate) * dt, 0.0, 1.0);
}

Vec2 way_to_target(const sim::World& world, const sim::Enemy& body) {
    const bool is_fixed = world.boss->dash_left > 0 || (world.boss->tell && world.boss->tell->lane > 0);
    return is_fixed ? body.facing : core::normalized(world.players[body.target].position - body.position, body.facing);
}

void make_entrance(Motion& motion, double age) {
    motion.asleep = std::clamp(1 - (age - wakes_at) / wake_time, 0.0, 1.0);
    motion.roar = std::clamp((roars_until - age) / wake_time, 0.0, 1 - motion.asleep);
}

template <class State>
bool is_in(const sim::BossFight& fight) {
    const sim::RoutinePlace* place = sim::routine_place(fight);
    return place != nullptr && std::holds_alternative<State>(place->state);
}

void follow_routine(Motion& motion, const sim::BossFight& fight) {
    const bool is_moving = fight.leap || fight.dash_left > 0;
    approach(motion.winded, is_in<sim::zone_boss::Winded>(fight), 6);
    approach(motion.streaming, is_in<sim::zone_boss::Attacking>(fight) && !is_moving, 8);
    approach(motion.changing, is_in<sim::zone_boss::ChangingPhase>(fight), 6);
    const double flown = fight.leap ? fight.leap->share_flown() : 0;
    motion.height = 4 * leap_height * flown * (1 - flown);
}

void settle(Motion& motion) {
    motion.time += dt;
    for (const sim::BossMove move : core::all_of<sim::BossMove>()) {
        fall(motion.wind[move], unwind_time);
        fall(motion.strike[move], strike_time);
    }
    fall(motion.flinch, flinch_time);
    fall(motion.shock, shock_time);
}

} // namespace

Motion Motion::at_rest(const sim::World& world, const sim::Enemy& body) {
    Motion motion;
    motion.at = body.position;
    motion.gaze = way_to_target(world, body);
    motion.side = motion.bearing = motion.gaze.x < 0 ? -1 : 1;
    make_entrance(motion, body.age);
    return motion;
}

void Motion::advance(const sim::World& world, const sim::Enemy& body) {
    const sim::BossFight& fight = *world.boss;
    // A blink is no stride.
    const Vec2 step = body.stance == sim::Stance::gone ? Vec2{} : body.position - at;
    const double walked = core::length(step);
    at = body.position;
    settle(*this);
    follow_routine(*this, fight);
    make_entrance(*this, body.age);
    gaze = core::lerp(gaze, way_to_target(world, body), fight.tell ? 0.3 : 0.12);
    side = side_facing(side, gaze, turning_gaze);
    bearing = core::lerp(bearing, side, 0.1);
    drift = core::lerp(drift, core::normalized(step) * std::min(1.0, walked / dt / dash_speed), 0.15);
    gait += std::min(walked / stride_length, quickest_gait);
    approach(walking, walked > slowest_walk * dt, 6);
    approach(dashing, fight.dash_left > 0, 12);
    const auto is_beam = [](const sim::Hazard& hazard) { return hazard.attacker.how == sim::HarmKind::beam; };
    approach(beaming, std::ranges::any_of(world.hazards, is_beam), 5);
    if (fight.tell) {
        wind[fight.tell->move] = eased_out(fight.tell->progress());
    }
    const double revs = std::max({dashing, beaming, roar, std::ranges::max(wind.values)});
    spin += dt * (1 - asleep) * ((fight.enraged ? 1.7 : 1) + 2.5 * revs);
}

void Motion::react(const sim::Event& event) {
    if (event.kind == EventKind::boss_attack) {
        strike[event.move] = 1;
        last_move = event.move;
    } else if (event.kind == EventKind::hit && flinch == 0) {
        flinch = 1;
        blow = event.direction;
    } else if (event.kind == EventKind::boss_enraged || event.kind == EventKind::boss_phase) {
        shock = 1;
    } else if (event.kind == EventKind::boss_plate_broke) {
        shock = 0.6;
    }
}

void Motion::writhe() {
    settle(*this);
    dying += dt / BossView::throes_time;
    asleep = walking = dashing = beaming = winded = streaming = height = 0;
    roar = 1;
    drift *= 0.8;
    gaze = core::heading(time * 22);
    spin += dt * 5 * (1 - dying);
}

} // namespace meatslicer::view::bosses
