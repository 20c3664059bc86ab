#include "sim/validity/checker.hpp"
#include "sim/zones/gut.hpp"

namespace meatslicer::sim {
namespace {

constexpr int turns_in_round = 4;
/// After a turn that could not be taken.
constexpr double retry_time = 0.6;
constexpr double longest_stage = 60;
constexpr double deepest_allowed = 400;

template <class Thing>
void age(std::optional<Thing>& thing) {
    if (thing) {
        thing->spasm.age += dt;
        if (thing->spasm.age > thing->spasm.ebbs_at() + gut_ebb_time) {
            thing.reset();
        }
    }
}

template <class Thing>
void call_off(std::optional<Thing>& thing) {
    if (thing && thing->spasm.is_coming()) {
        thing.reset();
    } else if (thing) {
        thing->spasm.age = std::max(thing->spasm.age, thing->spasm.ebbs_at());
    }
}

void add_dangers(const Spasm& spasm, const Oblongs& ground, Dangers& dangers) {
    for (const Oblong& part : ground) {
        if (spasm.age < spasm.ebbs_at()) {
            dangers.push({.position = part.from,
                          .bar = part.to - part.from,
                          .radius = part.radius,
                          .from = spasm.upset.warning - spasm.age,
                          .until = spasm.ebbs_at() - spasm.age,
                          .age = spasm.age,
                          .harm = spasm.upset.harm});
        }
    }
}

bool is_sound(const Spasm& spasm) {
    Checker checker;
    spasm.upset.check(checker, "");
    checker.between(spasm.age, 0, 3 * longest_stage, "");
    return !checker.fault();
}

bool take_turn(Tick& tick, const GutRule& rule, GutState& state) {
    if (state.turn % 2 == 0) {
        return call_tide(tick, rule, state, state.turn == 0 ? SumpChoice::even : SumpChoice::odd);
    }
    return !tick.world.boss &&
           call_squeeze(tick, rule, state, tick.players[tick.random().below(tick.players.size())]->position);
}

} // namespace

void Upset::check(Checker& checker, std::string_view path) const {
    const std::string key(path);
    checker.between(warning, 1, longest_stage, key + ".warning");
    checker.between(hold, 1, longest_stage, key + ".hold");
    checker.between(harm, 1, 1000, key + ".harm");
    checker.between(toll, 0, 100, key + ".toll");
    checker.between(boss_toll, 0, 100, key + ".boss_toll");
}

void GutRule::enter(Tick& tick, State& state) const {
    state.next_turn = first_turn.draw(tick.random());
    state.turn = 2 * tick.random().below(2);
}

void GutRule::move(Tick&, State& state) const {
    age(state.tide);
    age(state.squeeze);
}

void GutRule::fight(Tick& tick, State& state) const {
    const World& world = tick.world;
    digest(tick, state);
    if (world.enemies.empty() || tick.players.empty() || !runs_out(state.next_turn)) {
        return;
    }
    const double rest = world.boss ? boss_interval : interval.at(world.floor);
    state.next_turn = take_turn(tick, *this, state) ? rest : retry_time;
    state.turn = (state.turn + 1) % turns_in_round;
}

void GutRule::calm(Tick&, State& state) const {
    call_off(state.tide);
    call_off(state.squeeze);
}

void GutRule::list_dangers(const World& world, const State& state, Dangers& dangers) const {
    if (state.tide) {
        add_dangers(state.tide->spasm, sumps_of(world.room(), state.tide->sumps), dangers);
    }
    if (state.squeeze) {
        add_dangers(state.squeeze->spasm, state.squeeze->swellings(world.room()), dangers);
    }
}

void GutRule::check(Checker& checker) const {
    tide.check(checker, "tide");
    squeeze.check(checker, "squeeze");
    checker.between(squeeze_share, 0, 1, "squeeze_share");
    checker.between(deepest_squeeze, 0, deepest_allowed, "deepest_squeeze");
}

bool GutRule::fits(const World& world, const State& state) const {
    const std::optional<WallSqueeze>& walls = state.squeeze;
    return state.turn >= 0 && state.turn < turns_in_round && (!state.tide || is_sound(state.tide->spasm)) &&
           (!walls || (is_sound(walls->spasm) && walls->depth >= 0 && walls->depth <= deepest_allowed &&
                       world.room().bounds.inset(-1).contains(walls->between)));
}

} // namespace meatslicer::sim
