#include "meatslicer/sim/bosses/the_gambrel.hpp"

#include "sim/bosses/routine.hpp"
#include "sim/enemies/enemies.hpp"
#include "sim/enemies/threats.hpp"
#include "sim/validity/checker.hpp"

#include <cmath>

namespace meatslicer::sim {
namespace {

using namespace zone_boss;

/// Off the rail, it is reeled in to the nearest part at the same speed.
void ride(BossTurn& boss, GambrelMind& mind, double speed) {
    const Rail rail = house_rail(boss.tick.world.room().bounds);
    const double stride = speed * pace_of(boss.tick, boss.body) * dt;
    const double along =
        mind.along ? std::fmod(*mind.along + stride, rail.length()) : rail.nearest_to(boss.body.position);
    const Vec2 way = boss.range().clamp(rail.at(along)) - boss.body.position;
    const bool is_on = within(way, {}, 2 * stride);
    mind.along = is_on ? std::optional(along) : std::nullopt;
    boss.body.position += is_on ? way : normalized(way) * stride;
    boss.stand();
}

void draw_back(BossTurn& boss, const GambrelKit& kit, GambrelMind& mind, bool returns) {
    const Vec2 from = boss.range().clamp(boss.body.position);
    boss.body.facing = boss.toward_reachable_target();
    const Vec2 wanted = from + boss.body.facing * (distance(from, boss.target.position) + kit.overshoot);
    const std::optional<Obstruction> wall = wall_crossing(boss.range(), from, wanted);
    const Vec2 to = boss.range().clamp(lerp(from, wanted, wall ? wall->share : 1));
    mind.swing = GambrelSwing{.from = from, .to = to, .returns = returns, .time = kit.swing_time};
    if (boss.fight.tell) {
        boss.fight.tell->lane = distance(from, to);
    }
}

/// Like a pendulum, it is fastest in the middle and hangs at each end. Says whether the swing is over.
bool sweep_floor(BossTurn& boss, GambrelSwing& swing) {
    const double crossings = swing.returns ? 2 : 1;
    swing.age += dt;
    const double crossed = std::clamp(swing.age / swing.time, 0.0, crossings);
    boss.body.position = boss.range().clamp(lerp(swing.from, swing.to, (1 - core::cos(core::pi * crossed)) / 2));
    boss.stand();
    return crossed == crossings;
}

void wake_carcasses(BossTurn& boss, const GambrelKit& kit) {
    for (const Body& body : boss.tick.world.room().bodies.list) {
        if (body.kind == BodyKind::hung && kit.would_spit(body.position, boss.target.position)) {
            const Vec2 aim = normalized(boss.target.position - body.position);
            fire_hostile_shot(boss.tick, boss.shot_of(kit.spit, body.position + aim * (body.half.x + 4), aim));
        }
    }
}

void move_body(BossTurn& boss, const GambrelKit& kit, GambrelMind& mind) {
    const bool is_attacking = std::holds_alternative<Attacking>(mind.place.state);
    if (!is_attacking && !std::holds_alternative<Telling>(mind.place.state)) {
        mind.swing.reset();
    }
    if (is_attacking && mind.swing) {
        if (sweep_floor(boss, *mind.swing)) {
            mind.swing.reset();
        }
    } else if (is_attacking && kit.trick_in_hand(mind) == GambrelTrick::ride) {
        ride(boss, mind, kit.riding_speed);
    } else if (std::holds_alternative<Strolling>(mind.place.state) &&
               !pattern_at(kit.routine, mind.place).from_centre) {
        ride(boss, mind, kit.cruising_speed);
    } else {
        mind.along.reset();
    }
}

} // namespace

std::optional<GambrelTrick> GambrelKit::trick_in_hand(const Mind& mind) const {
    const State& state = mind.place.state;
    const bool is_busy = std::holds_alternative<Telling>(state) || std::holds_alternative<Attacking>(state);
    return is_busy ? trick_of<GambrelTrick>(&pattern_at(routine, mind.place).steps[mind.place.step]) : std::nullopt;
}

void GambrelKit::think(BossTurn& boss, Mind& mind) const {
    const auto* rail = std::get_if<RailState>(&boss.tick.world.rule);
    if (rail != nullptr && rail->boss_was_struck && std::holds_alternative<Telling>(mind.place.state)) {
        stagger(boss, routine, mind.place, knocked_time);
        boss.emit(EventKind::boss_plate_broke, BossMove::slam);
    }
    const Played played = play_routine(boss, routine, mind.place);
    if (played.told != nullptr) {
        mind.swing.reset();
    }
    if (const auto trick = trick_of<GambrelTrick>(played.told);
        trick == GambrelTrick::swing || trick == GambrelTrick::lunge) {
        draw_back(boss, *this, mind, trick == GambrelTrick::swing);
    }
    if (trick_of<GambrelTrick>(played.struck) == GambrelTrick::wake) {
        wake_carcasses(boss, *this);
    }
    move_body(boss, *this, mind);
}

void GambrelKit::check(Checker& checker) const {
    RoutineKit::check(checker);
    checker.between(cruising_speed, 0, fastest_trick, "cruising_speed");
    checker.between(riding_speed, 0, fastest_trick, "riding_speed");
    checker.positive(swing_time, "swing_time");
    checker.between(overshoot, 0, 1000, "overshoot");
    checker.positive(spit.radius, "spit.radius");
}

bool GambrelKit::fits(const Mind& mind) const {
    return RoutineKit::fits(mind) && mind.along.value_or(0) >= 0 && (!mind.swing || mind.swing->time > 0);
}

} // namespace meatslicer::sim
