#include "meatslicer/sim/bosses/old_ticker.hpp"

#include "sim/bosses/routine.hpp"
#include "sim/enemies/enemies.hpp"
#include "sim/validity/checker.hpp"
#include "sim/zones/gut.hpp"

namespace meatslicer::sim {
namespace {

/// The room takes no turn of its own for this long after he last acted.
constexpr double hold_over_room = 10;
/// He stops short of his target, so that he pins nobody to a wall.
constexpr double arms_length = 70;

void upset_room(BossTurn& boss, const GutRule& rule, GutState& state, TickerTrick trick) {
    const Attacker attacker = attacker_for(boss.body, HarmKind::bile);
    const Vec2 place = boss.target.position;
    if (trick == TickerTrick::cramp) {
        call_squeeze(boss.tick, rule, state, place, attacker);
    } else {
        const Room& room = boss.tick.world.room();
        call_tide(boss.tick, rule, state, trick == TickerTrick::flood ? SumpChoice::all : sumps_nearest(room, place),
                  attacker);
    }
}

bool is_doddering(const Routine& routine, const RoutinePlace& place) {
    return std::holds_alternative<zone_boss::Attacking>(place.state) &&
           trick_of<TickerTrick>(&pattern_at(routine, place).steps[place.step]) == TickerTrick::dodder;
}

void dodder(BossTurn& boss, double speed) {
    Enemy& body = boss.body;
    if (!within(body.position, boss.target.position, body.radius + arms_length)) {
        const Vec2 stride = boss.toward_target() * (speed * pace_of(boss.tick, body) * dt);
        body.position = slide(boss.tick.world.room(), body.position, stride, body.radius);
    }
}

} // namespace

void OldTickerKit::think(BossTurn& boss, Mind& mind) const {
    World& world = boss.tick.world;
    const GutRule* rule = world.zone ? std::get_if<GutRule>(&boss.tick.content[world.zone].rule) : nullptr;
    GutState* state = rule != nullptr ? std::get_if<GutState>(&world.rule) : nullptr;
    const std::optional<TickerTrick> trick = trick_of<TickerTrick>(play_routine(boss, routine, mind.place).struck);
    if (trick && *trick != TickerTrick::dodder) {
        state != nullptr ? upset_room(boss, *rule, *state, *trick) : boss.lob(spill, boss.target.position);
    }
    if (is_doddering(routine, mind.place)) {
        dodder(boss, dodder_speed);
    }
    if (state == nullptr) {
        return;
    }
    state->next_turn = hold_over_room;
    if (runs_out(mind.settling) && is_being_digested(world.room(), *state, boss.body.position, boss.body.radius)) {
        mind.settling = std::max(heartburn_time, rule->tide.hold);
        stagger(boss, routine, mind.place, heartburn_time);
        boss.emit(EventKind::boss_plate_broke, BossMove::slam);
    }
}

void OldTickerKit::check(Checker& checker) const {
    RoutineKit::check(checker);
    checker.between(dodder_speed, 0, fastest_trick, "dodder_speed");
}

} // namespace meatslicer::sim
