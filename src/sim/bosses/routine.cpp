#include "sim/bosses/routine.hpp"

#include "sim/bosses/footwork.hpp"
#include "sim/bosses/formations.hpp"

#include <algorithm>

namespace meatslicer::sim {
namespace {

using namespace zone_boss;

/// Cover may keep it from the middle for ever.
constexpr double longest_march = 4;
/// Rounds that are this far apart are each seen and heard as an attack.
constexpr double distinct_rounds = 0.4;

void move_to_next_pattern(const Routine& routine, RoutinePlace& place) {
    place.step = place.times = 0;
    place.pattern = (place.pattern + 1) % static_cast<int>(routine.phases[place.phase].order.size());
}

/// Plays each state for one tick, and returns the next.
struct Performer {
    BossTurn& boss;
    const Routine& routine;
    RoutinePlace& place;
    Played played{};

    const BossPattern& pattern() const { return pattern_at(routine, place); }
    const BossStep& step() const { return pattern().steps[place.step]; }
    double sense() const { return place.mirrored ? -1 : 1; }

    State operator()(Strolling strolling) {
        const bool is_due = runs_out(boss.fight.next_attack);
        if (pattern().from_centre) {
            strolling.marched += dt;
            boss.body.facing = boss.toward_target();
            const bool is_there = boss.walk_to_centre(routine.march_speed) || strolling.marched > longest_march;
            return is_there && is_due ? State{begin_tell()} : strolling;
        }
        if (is_due) {
            return begin_tell();
        }
        boss.chase();
        return strolling;
    }

    State operator()(Telling telling) {
        if (step().aim == BossAim::tracking) {
            take_aim();
        }
        if (!runs_out(telling.left)) {
            return telling;
        }
        strike(telling);
        return play_rounds({});
    }

    State operator()(Attacking attacking) {
        if (const std::optional<BossRush>& rush = step().rush; rush && run_rush(boss)) {
            boss.fire_aimed(rush->impact, boss.body.facing);
        }
        if (const std::optional<BossPounce>& pounce = step().pounce; pounce && run_leap(boss)) {
            boss.fire_aimed(pounce->impact, boss.toward_target());
        }
        return play_rounds(attacking);
    }

    State operator()(Winded winded) const { return runs_out(winded.left) ? stroll() : winded; }
    State operator()(ChangingPhase changing) const { return runs_out(changing.left) ? stroll() : changing; }

    State stroll() const {
        boss.restart_attack_timer();
        return Strolling{};
    }

    Vec2 untouched_aim() const {
        if (step().aim == BossAim::kept) {
            return boss.body.facing;
        }
        if (step().aim == BossAim::bank) {
            return aim_off_wall(boss);
        }
        return step().rush ? boss.toward_reachable_target() : boss.toward_target();
    }

    void take_aim() const { boss.body.facing = rotated(untouched_aim(), step().turn * sense()); }

    /// Whether the aim, at the target's distance, is somewhere that a player could stand.
    bool aim_is_on_floor() const {
        const double away = distance(boss.body.position, boss.target.position);
        const Rect floor = boss.tick.world.room().bounds.inset(boss.tick.rules.player.radius);
        return floor.contains(boss.body.position + boss.body.facing * away);
    }

    void choose_side_and_aim() const {
        place.mirrored = step().mirrors && place.times % 2 == 1;
        take_aim();
        const auto has_gap = [&](const Volley& volley) { return volley.gap == 0 && boss.count(volley.missing) > 0; };
        // The only way through a ring must not lie inside a wall.
        if (step().aim == BossAim::target && std::ranges::any_of(step().salvo, has_gap) && !aim_is_on_floor()) {
            place.mirrored = !place.mirrored;
            take_aim();
        }
    }

    Telling begin_tell() {
        const BossStep& coming = step();
        Telling telling{.left = coming.wind_up};
        boss.halt();
        choose_side_and_aim();
        if (coming.beams) {
            boss.sweep(*coming.beams, core::angle_of(boss.body.facing), sense());
        }
        if (coming.wall) {
            telling.line = call_line(boss, coming.wall->opening, coming.wall->detour, place.times % 2 == 0);
        }
        if (coming.noose) {
            telling.noose = call_noose(boss, *coming.noose, coming.turn);
        }
        if (coming.pounce) {
            crouch(boss, *coming.pounce, coming.wind_up);
        }
        if (coming.rush) {
            boss.fight.banks = coming.rush->banks;
        }
        boss.tell(coming.move, coming.wind_up, coming.rush ? coming.rush->dash.speed * coming.rush->dash.time : 0);
        played.told = &coming;
        return telling;
    }

    void strike(const Telling& told) {
        const BossStep& blow = step();
        if (blow.wall && told.line) {
            send_line(boss, blow.wall->shots, *told.line);
        }
        if (blow.noose && told.noose) {
            send_noose(boss, blow.noose->shots, *told.noose);
        }
        if (blow.rush) {
            boss.start_dash(blow.rush->dash, boss.body.facing);
        }
        if (blow.summons) {
            boss.call(*blow.summons);
        }
        if (!blow.summons || blow.move != BossMove::summon) {
            boss.attack(blow.move);
        }
        played.struck = &blow;
    }

    void play_round(int round) const {
        const BossStep& blow = step();
        if (blow.aim == BossAim::tracking) {
            take_aim();
        }
        const Vec2 aim = rotated(boss.body.facing, blow.sweep * sense() * round);
        boss.curl = sense();
        boss.fire_aimed(blow.salvo, aim);
        if (blow.marks) {
            lay_marks(boss, *blow.marks, aim);
        }
        if (round > 0 && blow.interval >= distinct_rounds) {
            boss.attack(blow.move);
        }
    }

    State play_rounds(Attacking attacking) {
        const int rounds = boss.count(step().rounds);
        if (runs_out(attacking.next_round) && attacking.rounds < rounds) {
            play_round(attacking.rounds++);
            attacking.next_round = attacking.rounds < rounds ? step().interval : step().pause;
        }
        const bool is_moving = (step().rush && boss.is_dashing()) || (step().pounce && boss.fight.leap);
        return attacking.rounds < rounds || attacking.next_round > 0 || is_moving ? attacking : follow_through();
    }

    State follow_through() {
        if (++place.times < boss.count(step().times)) {
            return begin_tell();
        }
        place.times = 0;
        if (place.step + 1 < std::ssize(pattern().steps)) {
            ++place.step;
            return begin_tell();
        }
        const double rest = pattern().rest;
        boss.halt();
        move_to_next_pattern(routine, place);
        return rest > 0 ? Winded{rest} : stroll();
    }
};

double exposure_in(const Routine& routine, const State& state) {
    if (std::holds_alternative<ChangingPhase>(state)) {
        return routine.change_exposure;
    }
    return std::holds_alternative<Winded>(state) ? routine.winded_exposure : 1;
}

} // namespace

Played play_routine(BossTurn& boss, const Routine& routine, RoutinePlace& place) {
    Performer performer{boss, routine, place};
    const bool is_changing = std::holds_alternative<ChangingPhase>(place.state);
    if (!is_changing && boss.body.hp < boss.body.max_hp * next_phase_at(routine, place)) {
        place = {.state = ChangingPhase{routine.change_time}, .phase = place.phase + 1};
        boss.begin_phase(place.phase + 1);
    } else {
        place.state = std::visit(performer, State{place.state});
    }
    boss.body.exposure = exposure_in(routine, place.state);
    return performer.played;
}

void stagger(BossTurn& boss, const Routine& routine, RoutinePlace& place, double time) {
    if (std::holds_alternative<ChangingPhase>(place.state)) {
        return;
    }
    if (std::holds_alternative<Telling>(place.state) || std::holds_alternative<Attacking>(place.state)) {
        move_to_next_pattern(routine, place);
    }
    boss.halt();
    place.state = Winded{time};
    boss.body.exposure = exposure_in(routine, place.state);
}

const BossPattern& pattern_at(const Routine& routine, const RoutinePlace& place) {
    return *std::ranges::find(routine.patterns, routine.phases[place.phase].order[place.pattern], &BossPattern::name);
}

Forecast forecast_at(const Routine& routine, const RoutinePlace& place) {
    const auto* telling = std::get_if<Telling>(&place.state);
    if (telling == nullptr) {
        return {};
    }
    return {.salvos = {&pattern_at(routine, place).steps[place.step].salvo},
            .aim_is_fixed = true,
            .line = telling->line,
            .rings_are_aimed = true,
            .noose = telling->noose};
}

double next_phase_at(const Routine& routine, const RoutinePlace& place) {
    return place.phase + 1 < std::ssize(routine.phases) ? routine.phases[place.phase + 1].below : 0;
}

} // namespace meatslicer::sim
