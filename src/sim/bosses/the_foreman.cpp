#include "sim/bosses/boss_turn.hpp"
#include "sim/enemies/threats.hpp"

#include <algorithm>

namespace meatslicer::sim {
namespace {

constexpr double bolt_lane = 900;
constexpr double line_clearance = 12;
/// The long hand starts this far behind the player, so that there is time to fall into step with it.
constexpr double head_start = 1.3;

/// A new shift wipes the floor clean: nothing of the last one can hurt while he changes.
void change_shift(BossTurn& boss, const ForemanKit& kit, ForemanMind& mind) {
    const int shift = mind.shift + 1;
    mind = {};
    mind.shift = shift;
    mind.changing = kit.change_time;
    boss.tick.world.hostile_shots.clear();
    boss.tick.world.hazards.clear();
    boss.fight.tell.reset();
    boss.fight.dash_left = 0;
    boss.restart_attack_timer();
    boss.stand();
    boss.emit(EventKind::boss_phase, BossMove::slam, shift + 1);
}

/// Walks to the middle of the room, and says whether he is there.
bool take_centre(BossTurn& boss, const ForemanKit& kit) {
    const Vec2 way = boss.range().centre() - boss.body.position;
    const double distance = core::length(way);
    boss.stand();
    boss.body.position += normalized(way) * std::min(distance, kit.march_speed * dt);
    return distance <= kit.march_speed * dt;
}

/// From the further wall, across the room's length and its breadth by turns.
LineCall call_line(BossTurn& boss, const ForemanKit& kit, bool lengthwise) {
    const Rect room = boss.tick.world.room().bounds;
    const Vec2 player = boss.target.position;
    const double detour = boss.tick.random().spread(kit.line_detour);
    const Vec2 opening = room.inset(kit.line_opening / 2).clamp(player + Vec2{detour, detour});
    if (lengthwise) {
        const bool from_west = player.x > room.centre().x;
        return {from_west ? Side::west : Side::east, {from_west ? room.left : room.right, opening.y}, kit.line_opening};
    }
    const bool from_north = player.y > room.centre().y;
    return {from_north ? Side::north : Side::south, {opening.x, from_north ? room.top : room.bottom}, kit.line_opening};
}

void send_line(BossTurn& boss, const ForemanKit& kit, const LineCall& call) {
    const Rect floor = boss.tick.world.room().bounds.inset(kit.line.radius);
    const Vec2 travel = -outward(call.from);
    for (const Vec2 along : {core::right_of(travel), -core::right_of(travel)}) {
        Vec2 place = call.opening + travel * (kit.line.radius + line_clearance) + along * (kit.line_opening / 2);
        for (; floor.contains(place); place += along * kit.line.gap) {
            fire_hostile_shot(boss.tick, boss.shot_of(kit.line, place, travel));
        }
    }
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

void wind_up(BossTurn& boss, const ForemanKit& kit, ForemanMind& mind, const Job& job) {
    mind.winding_up = job.wind_up;
    boss.stand();
    boss.body.facing = boss.toward_target();
    if (job.move == ForemanMove::charge) {
        boss.tell_dash(kit.charge, job.wind_up);
        return;
    }
    if (job.move == ForemanMove::line) {
        mind.line = call_line(boss, kit, mind.blows % 2 == 0);
    } else if (job.move == ForemanMove::hands && mind.blows == 0) {
        start_hands(boss, kit, mind);
    }
    boss.tell(move_of(job.move, mind.blows == 0), job.wind_up, job.move == ForemanMove::bolts ? bolt_lane : 0);
}

void strike(BossTurn& boss, const ForemanKit& kit, ForemanMind& mind, const Job& job) {
    switch (job.move) {
    case ForemanMove::bolts: boss.fire(kit.bolts, boss.body.facing); break;
    case ForemanMove::stamps: boss.place(kit.stamp, boss.target.position); break;
    case ForemanMove::whistle:
        boss.fire(kit.whistle);
        boss.call(kit.crew);
        return;
    case ForemanMove::line:
        if (mind.line) {
            send_line(boss, kit, *mind.line);
        }
        mind.line.reset();
        break;
    case ForemanMove::charge: boss.start_dash(kit.charge, boss.body.facing); break;
    case ForemanMove::saws: boss.fire(kit.saws, boss.body.facing); break;
    case ForemanMove::hands: boss.fire(kit.chime); break;
    }
    boss.attack(move_of(job.move, mind.blows == 0));
}

/// After a blow has landed: winds up the next one, or ends the job.
void follow_through(BossTurn& boss, const ForemanKit& kit, ForemanMind& mind, const Shift& shift) {
    const Job& job = shift.jobs[mind.job];
    if (++mind.blows < boss.count(job.blows)) {
        wind_up(boss, kit, mind, job);
        return;
    }
    mind.blows = 0;
    mind.job = (mind.job + 1) % static_cast<int>(shift.jobs.size());
    boss.restart_attack_timer();
}

void work(BossTurn& boss, const ForemanKit& kit, ForemanMind& mind, const Shift& shift) {
    if (boss.fight.dash_left > 0) {
        if (boss.run_dash() == DashState::hit_wall) {
            boss.fight.dash_left = 0;
            boss.attack(BossMove::slam);
        }
        if (boss.fight.dash_left == 0) {
            follow_through(boss, kit, mind, shift);
        }
    } else if (mind.winding_up > 0) {
        if (runs_out(mind.winding_up)) {
            strike(boss, kit, mind, shift.jobs[mind.job]);
            if (boss.fight.dash_left == 0) {
                follow_through(boss, kit, mind, shift);
            }
        }
    } else if (shift.holds_centre && !take_centre(boss, kit)) {
        boss.body.facing = boss.toward_target();
    } else if (runs_out(boss.fight.next_attack)) {
        wind_up(boss, kit, mind, shift.jobs[mind.job]);
    } else {
        boss.chase(shift.holds_centre ? 0 : 1);
    }
}

} // namespace

void think(BossTurn& boss, const ForemanKit& kit, ForemanMind& mind) {
    const auto next = static_cast<std::size_t>(mind.shift) + 1;
    if (mind.changing == 0 && next < kit.shifts.size() && boss.body.hp < boss.body.max_hp * kit.shifts[next].below) {
        change_shift(boss, kit, mind);
    } else if (mind.changing > 0) {
        count_down(mind.changing);
    } else {
        work(boss, kit, mind, kit.shifts[mind.shift]);
    }
    boss.body.exposure = mind.changing > 0 ? kit.change_exposure : 1;
}

} // namespace meatslicer::sim
