#include "sim/bosses/footwork.hpp"

#include "meatslicer/sim/bosses/forecasts.hpp"
#include "sim/combat/damage.hpp"
#include "sim/enemies/enemies.hpp"

#include <algorithm>
#include <limits>

namespace meatslicer::sim {
namespace {

/// A first leg that passes nearer to the target than this is no bank shot, and neither is one that is this short.
constexpr double bank_clearance = 110;

struct Run {
    Vec2 end;
    /// The way that it comes off the wall that ended it.
    std::optional<Vec2> rebound;
};

Run run_to_wall(const Rect& range, Vec2 from, Vec2 direction, double length) {
    const Vec2 to = from + direction * length;
    const std::optional<Obstruction> wall = wall_crossing(range, from, to);
    if (!wall) {
        return {to, std::nullopt};
    }
    return {range.clamp(lerp(from, to, wall->share)), direction - wall->normal * (2 * dot(direction, wall->normal))};
}

/// Once it is under way. Its tell shows a lane.
RushTrack track_of_swing(const BossFight& fight, const Enemy& body) {
    RushTrack track;
    const auto* mind = std::get_if<GambrelMind>(&fight.mind);
    if (mind == nullptr || !mind->swing || fight.tell) {
        return track;
    }
    const GambrelSwing& swing = *mind->swing;
    if (swing.age < swing.time) {
        track.push({body.position, swing.to});
    }
    if (swing.returns) {
        track.push({body.position, swing.from});
    }
    return track;
}

} // namespace

Vec2 aim_off_wall(const BossTurn& boss) {
    const Rect range = boss.range();
    const Vec2 from = boss.body.position;
    const Vec2 goal = range.clamp(boss.target.position);
    Vec2 best = boss.toward_reachable_target();
    double shortest = std::numeric_limits<double>::max();
    for (const Vec2 image : {Vec2{2 * range.left - goal.x, goal.y}, Vec2{2 * range.right - goal.x, goal.y},
                             Vec2{goal.x, 2 * range.top - goal.y}, Vec2{goal.x, 2 * range.bottom - goal.y}}) {
        const double length = distance(from, image);
        const Vec2 direction = normalized(image - from);
        const Vec2 wall = run_to_wall(range, from, direction, length).end;
        if (length < shortest && !within(wall, from, bank_clearance) &&
            !within(nearest_on_segment(from, wall, goal), goal, bank_clearance)) {
            shortest = length;
            best = direction;
        }
    }
    return best;
}

bool run_rush(BossTurn& boss) {
    BossFight& fight = boss.fight;
    if (!boss.is_dashing()) {
        return false;
    }
    count_down(fight.dash_left);
    const double speed = length(fight.dash);
    const Run run = run_to_wall(boss.range(), boss.body.position, normalized(fight.dash),
                                speed * pace_of(boss.tick, boss.body) * dt);
    boss.body.position = run.end;
    boss.stand();
    if (!run.rebound) {
        return false;
    }
    boss.body.facing = *run.rebound;
    fight.dash = *run.rebound * speed;
    if (const int banks = fight.banks.value_or(0); banks > 0) {
        fight.banks = banks - 1;
    } else {
        fight.dash_left = 0;
    }
    boss.attack(BossMove::slam);
    return true;
}

RushTrack told_track(const World& world) {
    RushTrack track;
    const Enemy* body = boss_body(world);
    if (body == nullptr || !world.boss) {
        return track;
    }
    const BossFight& fight = *world.boss;
    if (!fight.banks) {
        return track_of_swing(fight, *body);
    }
    const Rect range = world.room().bounds.inset(body->radius);
    double left = fight.tell ? fight.tell->lane : length(fight.dash) * fight.dash_left;
    Vec2 from = body->position;
    Vec2 direction = body->facing;
    for (int leg = 0; leg <= fight.banks.value_or(0) && left > 1; ++leg) {
        const Run run = run_to_wall(range, from, direction, left);
        track.push({from, run.end});
        left -= distance(from, run.end);
        from = run.end;
        direction = run.rebound.value_or(direction);
    }
    return track;
}

void crouch(BossTurn& boss, const BossPounce& pounce, double wind_up) {
    const Vec2 landing = settle(boss.tick.world.room(), boss.target.position, boss.body.radius);
    boss.fight.leap = BossLeap{boss.body.position, landing, pounce.radius, wind_up, pounce.flight};
}

bool run_leap(BossTurn& boss) {
    if (!boss.fight.leap) {
        return false;
    }
    BossLeap& leap = *boss.fight.leap;
    Enemy& body = boss.body;
    leap.flown += dt;
    body.position = boss.range().clamp(lerp(leap.from, leap.to, leap.share_flown()));
    body.stance = Stance::gone;
    if (leap.share_flown() < 1) {
        return false;
    }
    const Harm harm{body.touch, body.position, attacker_for(body, HarmKind::touch)};
    // As with marked ground, it takes a foot inside the circle.
    hit_players(boss.tick, {body.position, leap.radius + boss.tick.rules.player.radius / 2},
                hostile_blow(boss.tick, harm));
    boss.halt();
    boss.attack(BossMove::slam);
    return true;
}

} // namespace meatslicer::sim
