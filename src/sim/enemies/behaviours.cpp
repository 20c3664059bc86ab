// The behaviours of the enemies that every mode meets.
#include "sim/enemies/conduct.hpp"
#include "sim/enemies/moves.hpp"

namespace meatslicer::sim {
namespace {

constexpr double spit_range_of_room = 0.44;
constexpr double spit_band = 60;
constexpr double fade_time = 0.25;
constexpr double least_ambush_share = 0.75;

/// Runs a repeating move whose tell lies inside its interval. True on the tick that the move is due.
bool is_move_due(Tick& tick, Enemy& enemy, double tell, double interval, bool may_begin = true) {
    count_down(enemy.stance_time);
    if (enemy.stance == Stance::striking && enemy.stance_time == 0) {
        enemy.stance = Stance::moving;
    }
    if (enemy.stance != Stance::winding_up && enemy.move_cooldown <= tell) {
        if (!may_begin) {
            return false;
        }
        wind_up(tick, enemy, enemy.move_cooldown);
    }
    if (!runs_out(enemy.move_cooldown)) {
        return false;
    }
    enemy.move_cooldown = interval;
    set_stance(enemy, Stance::striking, follow_through);
    tick.emit(event_about(EventKind::enemy_attack, enemy));
    return true;
}

void chase(Tick& tick, Enemy& enemy, const EnemyRow& row) {
    const double sway = row.angle * core::sin(enemy.age * row.turn_rate + enemy.weave);
    enemy.facing = rotated(route_to_target(tick, enemy), sway);
    push_along(tick, enemy, enemy.facing, row.push);
}

void spit(Tick& tick, Enemy& enemy, const EnemyRow& row) {
    const Room& room = tick.world.room();
    const double far = std::min(row.distance.high, spit_range_of_room * room.bounds.shorter_side());
    const bool has_line = has_line_to_target(tick, enemy);
    keep_distance(tick, enemy, row, has_line ? Span{std::max(row.distance.low, far - spit_band), far} : Span{});

    const EnemyMove& move = move_of(enemy, row);
    if (!is_move_due(tick, enemy, row.wind_up, move.interval,
                     has_line && within(enemy.position, tick.target_of(enemy).position, row.range))) {
        return;
    }
    const Volley fan{.look = ShotLook::spit,
                     .count = Figure::fixed(move.count),
                     .gap = row.angle,
                     .speed = row.shot_speed,
                     .radius = move.radius,
                     .life = move.life};
    Shooter{tick, enemy}.fire_fan(fan, enemy.facing);
}

void explode_when_near(Tick& tick, Enemy& enemy, const EnemyRow& row) {
    if (enemy.stance != Stance::winding_up) {
        enemy.facing = route_to_target(tick, enemy);
        push_along(tick, enemy, enemy.facing, row.push);
        if (within(enemy.position, tick.target_of(enemy).position, row.range)) {
            wind_up(tick, enemy, row.wind_up);
        }
    } else if (runs_out(enemy.stance_time)) {
        tick.emit(event_about(EventKind::enemy_attack, enemy));
        vanish(tick, static_cast<int>(&enemy - tick.world.enemies.data()));
        blow_up(tick, enemy, row.move.radius);
    }
}

void warn_of_blast(const Warner& warner) {
    if (warner.is_winding_up()) {
        warner.coming(
            {.shape = Warning::Shape::blast, .from = warner.enemy.position, .radius = warner.row.move.radius});
    }
}

void lay_pool_ahead(Tick& tick, Enemy& enemy, const EnemyRow& row) {
    drift_to_centre(tick, enemy, row);
    const EnemyMove& move = move_of(enemy, row);
    if (is_move_due(tick, enemy, row.wind_up, move.interval)) {
        const Marks pool{.harm = HarmKind::pool,
                         .radius = Figure::fixed(move.radius),
                         .warning = Figure::fixed(row.wind_up),
                         .life = Figure::fixed(move.life)};
        const Player& target = tick.target_of(enemy);
        Shooter{tick, enemy}.place(pool, target.position + normalized(target.velocity, {}) * row.range);
    }
}

void guard(Tick& tick, Enemy& enemy, const EnemyRow& row) {
    enemy.facing = normalized(turned_toward(enemy.facing, route_to_target(tick, enemy), row.turn_rate * dt));
    push_along(tick, enemy, enemy.facing, row.push);
}

/// Behind the player's aim. With their back to a wall that would be on top of them, so it is then to one side.
Vec2 ambush_spot(const Tick& tick, const Enemy& enemy, const EnemyRow& row) {
    const Player& player = tick.target_of(enemy);
    const double gap = core::lerp(row.distance.low, row.distance.high, enemy.weave / core::tau);
    Vec2 spot;
    for (const Vec2 direction : {-player.aim, right_of(player.aim), -right_of(player.aim), player.aim}) {
        spot = settle(tick.world.room(), player.position + direction * gap, enemy.radius);
        if (!within(spot, player.position, row.distance.low * least_ambush_share)) {
            break;
        }
    }
    return spot;
}

void stalk(Tick& tick, Enemy& enemy, const EnemyRow& row) {
    const bool stance_over = runs_out(enemy.stance_time);
    if (enemy.stance == Stance::gone) {
        // It haunts the spot, so that the view can show where it will be.
        enemy.previous = enemy.position = ambush_spot(tick, enemy, row);
        enemy.velocity = {};
        if (stance_over) {
            set_stance(enemy, Stance::striking, row.move.life);
            tick.emit(event_about(EventKind::enemy_attack, enemy));
        }
        return;
    }
    enemy.facing = route_to_target(tick, enemy);
    push_along(tick, enemy, enemy.facing, enemy.stance == Stance::striking ? row.second_push : row.push);
    if (enemy.stance == Stance::striking) {
        if (stance_over) {
            enemy.stance = Stance::moving;
            enemy.move_cooldown = row.move.interval + tick.random().between(0, row.interval_spread);
        }
    } else if (runs_out(enemy.move_cooldown)) {
        enemy.weave = tick.random().between(0, core::tau);
        set_stance(enemy, Stance::gone, row.wind_up);
    } else if (enemy.stance == Stance::moving && enemy.move_cooldown <= fade_time) {
        wind_up(tick, enemy, enemy.move_cooldown);
    }
}

void hang_back(Tick& tick, Enemy& enemy, const EnemyRow& row) {
    keep_distance(tick, enemy, row, row.distance);
}

void brood(Tick& tick, Enemy& enemy, const EnemyRow& row) {
    drift_to_centre(tick, enemy, row);
    if (is_move_due(tick, enemy, row.wind_up, row.move.interval)) {
        bear_young(tick, enemy, row.move.count);
    }
}

} // namespace

void blow_up(Tick& tick, const Enemy& enemy, double radius) {
    const Harm harm{tick.content[enemy.type].touch, enemy.position, attacker_for(enemy, HarmKind::blast)};
    explode(tick, {enemy.position, radius}, hostile_blow(tick, harm));
}

const Conduct conducts::chase{Role::chaser, sim::chase};
const Conduct conducts::spit{Role::shooter, sim::spit};
const Conduct conducts::explode{Role::bomb, explode_when_near, warn_of_blast};
const Conduct conducts::cense{Role::shooter, lay_pool_ahead};
const Conduct conducts::guard{Role::guard, sim::guard};
const Conduct conducts::stalk{Role::chaser, sim::stalk};
const Conduct conducts::sing{Role::supporter, hang_back};
const Conduct conducts::brood{Role::supporter, sim::brood};

} // namespace meatslicer::sim
