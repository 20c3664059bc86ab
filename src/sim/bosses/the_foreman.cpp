#include "meatslicer/sim/bosses/the_foreman.hpp"

#include "sim/bosses/boss_turn.hpp"
#include "sim/bosses/formations.hpp"
#include "sim/validity/checker.hpp"

#include <algorithm>

namespace meatslicer::sim {
namespace the_foreman {

namespace {

constexpr double bolt_lane = 900;
/// The long hand starts this far behind the player, so that there is time to fall into step with it.
constexpr double head_start = 1.3;

const Job& current_job(const ForemanKit& kit, const ForemanMind& mind) {
    return kit.shifts[mind.shift].jobs[mind.job];
}

void change_shift(BossTurn& boss, const ForemanKit& kit, ForemanMind& mind) {
    const int shift = mind.shift + 1;
    mind = {};
    mind.shift = shift;
    mind.state = kit.change_time > 0 ? State{ChangingShift{kit.change_time}} : Resting{};
    boss.begin_phase(shift + 1);
}

void start_hands(BossTurn& boss, const ForemanKit& kit, ForemanMind& mind) {
    const double sense = mind.hands_run_backward ? -1 : 1;
    const double player = core::angle_of(boss.toward_target());
    boss.sweep(kit.long_hand, player - head_start * sense, sense);
    // Far enough ahead that the long hand never closes the gap, however near the player stays.
    boss.sweep(kit.short_hand, player + core::pi * 0.75 * sense, sense);
    mind.hands_run_backward = !mind.hands_run_backward;
}

BossMove move_of(ForemanMove move, bool is_first_blow) {
    switch (move) {
    case ForemanMove::stamps: return BossMove::slam;
    case ForemanMove::whistle: return BossMove::summon;
    case ForemanMove::line: return BossMove::hooks;
    case ForemanMove::charge: return BossMove::charge;
    case ForemanMove::hands: return is_first_blow ? BossMove::beam : BossMove::ring;
    case ForemanMove::bolts:
    case ForemanMove::saws: break;
    }
    return BossMove::fan;
}

WindingUp wind_up(BossTurn& boss, const ForemanKit& kit, ForemanMind& mind) {
    const Job& job = current_job(kit, mind);
    WindingUp winding_up{.left = job.wind_up};
    boss.stand();
    boss.body.facing = boss.toward_target();
    if (job.move == ForemanMove::charge) {
        boss.tell_dash(kit.charge, job.wind_up);
        return winding_up;
    }
    if (job.move == ForemanMove::line) {
        winding_up.line = call_line(boss, kit.line_opening, kit.line_detour, mind.blows % 2 == 0);
    } else if (job.move == ForemanMove::hands && mind.blows == 0) {
        start_hands(boss, kit, mind);
    }
    boss.tell(move_of(job.move, mind.blows == 0), job.wind_up, job.move == ForemanMove::bolts ? bolt_lane : 0);
    return winding_up;
}

void strike(BossTurn& boss, const ForemanKit& kit, const ForemanMind& mind, const WindingUp& wound_up) {
    const Job& job = current_job(kit, mind);
    switch (job.move) {
    case ForemanMove::bolts: boss.fire(kit.bolts, boss.body.facing); break;
    case ForemanMove::stamps: boss.place(kit.stamp, boss.target.position); break;
    case ForemanMove::whistle:
        boss.fire(kit.whistle);
        boss.call(kit.crew);
        return;
    case ForemanMove::line:
        if (wound_up.line) {
            send_line(boss, kit.line, *wound_up.line);
        }
        break;
    case ForemanMove::charge: boss.start_dash(kit.charge, boss.body.facing); break;
    case ForemanMove::saws: boss.fire(kit.saws, boss.body.facing); break;
    case ForemanMove::hands: boss.fire(kit.chime); break;
    }
    boss.attack(move_of(job.move, mind.blows == 0));
}

/// After a blow has landed, he winds up the next one or ends the job.
State follow_through(BossTurn& boss, const ForemanKit& kit, ForemanMind& mind) {
    if (++mind.blows < boss.count(current_job(kit, mind).blows)) {
        return wind_up(boss, kit, mind);
    }
    mind.blows = 0;
    mind.job = (mind.job + 1) % static_cast<int>(kit.shifts[mind.shift].jobs.size());
    boss.restart_attack_timer();
    return Resting{};
}

} // namespace

State act(BossTurn& boss, const ForemanKit& kit, ForemanMind& mind, Resting) {
    const bool holds_centre = kit.shifts[mind.shift].holds_centre;
    if (holds_centre && !boss.walk_to_centre(kit.march_speed)) {
        boss.body.facing = boss.toward_target();
        return Resting{};
    }
    if (!runs_out(boss.fight.next_attack)) {
        boss.chase(holds_centre ? 0 : 1);
        return Resting{};
    }
    return wind_up(boss, kit, mind);
}

State act(BossTurn& boss, const ForemanKit& kit, ForemanMind& mind, WindingUp winding_up) {
    if (!runs_out(winding_up.left)) {
        return winding_up;
    }
    strike(boss, kit, mind, winding_up);
    return boss.is_dashing() ? Charging{} : follow_through(boss, kit, mind);
}

State act(BossTurn& boss, const ForemanKit& kit, ForemanMind& mind, Charging) {
    if (boss.run_dash() == DashState::hit_wall) {
        boss.fight.dash_left = 0;
        boss.attack(BossMove::slam);
    }
    return boss.is_dashing() ? Charging{} : follow_through(boss, kit, mind);
}

State act(BossTurn&, const ForemanKit&, ForemanMind&, ChangingShift changing) {
    return runs_out(changing.left) ? State{Resting{}} : changing;
}

} // namespace the_foreman

void ForemanKit::think(BossTurn& boss, Mind& mind) const {
    const auto is_changing = [&] { return std::holds_alternative<the_foreman::ChangingShift>(mind.state); };
    const bool has_next_shift = mind.shift + 1 < std::ssize(shifts);
    if (!is_changing() && has_next_shift && boss.body.hp < boss.body.max_hp * next_phase(mind)) {
        the_foreman::change_shift(boss, *this, mind);
    } else {
        run_state(boss, *this, mind);
    }
    boss.body.exposure = is_changing() ? change_exposure : 1;
}

Forecast ForemanKit::forecast(const Mind& mind, BossMove) const {
    Forecast coming{.aim_is_fixed = true};
    if (const auto* winding_up = std::get_if<the_foreman::WindingUp>(&mind.state)) {
        coming.line = winding_up->line;
    }
    switch (the_foreman::current_job(*this, mind).move) {
    case ForemanMove::bolts: coming.salvos = {&bolts}; break;
    case ForemanMove::whistle: coming.salvos = {&whistle}; break;
    case ForemanMove::saws: coming.salvos = {&saws}; break;
    case ForemanMove::hands: coming.salvos = {&chime}; break;
    default: break;
    }
    return coming;
}

double ForemanKit::next_phase(const Mind& mind) const {
    return mind.shift + 1 < std::ssize(shifts) ? shifts[mind.shift + 1].below : 0;
}

void ForemanKit::check(Checker& checker) const {
    constexpr double tightest_line = 4;
    const auto can_be_worked = [](const Shift& shift) {
        return !shift.jobs.empty() && std::ranges::all_of(shift.jobs, [](const Job& job) { return job.wind_up > 0; });
    };
    checker.require(!shifts.empty(), "shifts", "must hold at least one shift");
    checker.require(std::ranges::all_of(shifts, can_be_worked), "shifts",
                    "each needs at least one job, and each job a wind_up above 0");
    checker.require(change_time >= 0, "change_time", "must not be negative");
    checker.require(march_speed > 0, "march_speed", "must be above 0");
    checker.require(line.gap >= tightest_line, "line.gap", "must be at least 4");
    checker.require(line.radius > 0, "line.radius", "must be above 0");
    check_summons(checker, crew, "crew.minions");
}

bool ForemanKit::fits(const Mind& mind) const {
    return mind.shift >= 0 && mind.shift < std::ssize(shifts) && mind.job >= 0 &&
           mind.job < std::ssize(shifts[mind.shift].jobs);
}

} // namespace meatslicer::sim
