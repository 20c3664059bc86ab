// It runs rings round its target, dripping grease, and squirts a line of it, alight, through where they stand. Fire
// that reaches its own feet stops it in its tracks.
#include "sim/enemies/conduct.hpp"
#include "sim/enemies/moves.hpp"
#include "sim/zones/grease.hpp"

namespace meatslicer::sim {
namespace {

/// Its squirt clears its own trail, and lands this far past its target.
constexpr double clearance = 84;
constexpr double overshoot = 90;

void squirt(Tick& tick, const Enemy& enemy, const EnemyRow& row) {
    const Vec2 target = tick.target_of(enemy).position;
    const Vec2 end = target + enemy.facing * overshoot;
    const std::optional<Obstruction> stop = obstruction(tick.world.room(), enemy.position, end);
    const double length = distance(enemy.position, end) * (stop ? stop->share : 1);
    if (length > clearance) {
        spill_line(tick, enemy.position + enemy.facing * clearance, enemy.position + enemy.facing * length,
                   row.shot_speed, {.lit_by = attacker_for(enemy, HarmKind::fire)});
    }
}

/// It turns back where its ring meets a wall or cover.
void run_round(Tick& tick, Enemy& enemy, const EnemyRow& row) {
    constexpr double look_ahead = 30;
    const Vec2 way = right_of(toward_target(tick, enemy)) * (enemy.weave < core::pi ? 1 : -1);
    const auto is_open = [&](Vec2 step) {
        return within(settle(tick.world.room(), enemy.position + step, enemy.radius), enemy.position + step, 1);
    };
    if (!is_open(way * look_ahead) && is_open(way * -look_ahead)) {
        enemy.weave = enemy.weave < core::pi ? core::pi : 0;
    }
    sidestep(tick, enemy, row.push);
}

/// It backs away from its own squirts, and knows no better than to trail grease from any other fire.
void walk(Tick& tick, Enemy& enemy, const EnemyRow& row, bool has_line) {
    const auto is_its_own = [&](const GreasePatch& patch) { return patch.lit && patch.attacker.enemy == enemy.type; };
    if (const GreasePatch* fire = patch_under(tick.world, {enemy.position, clearance - patch_radius}, is_its_own)) {
        push_along(tick, enemy, normalized(enemy.position - fire->position), row.push);
        return;
    }
    keep_distance(tick, enemy, row, has_line ? row.distance : Span{});
    if (has_line) {
        run_round(tick, enemy, row);
    }
}

void act(Tick& tick, Enemy& enemy, const EnemyRow& row) {
    const auto has_caught = [](const GreasePatch& patch) { return patch.has_caught(); };
    if (enemy.stance == Stance::moving && patch_under(tick.world, {enemy.position, 0}, has_caught) != nullptr) {
        set_stance(enemy, Stance::reeling, row.recovery);
        enemy.flurry = 0;
    }
    const bool has_line = has_line_to_target(tick, enemy);
    const Beat beat = run_move(tick, enemy, row, has_line && is_target_within(tick, enemy, row.range));
    enemy.facing = toward_target(tick, enemy);
    if (beat == Beat::due) {
        squirt(tick, enemy, row);
    } else if (beat == Beat::free) {
        walk(tick, enemy, row, has_line);
        spill(tick, enemy.position + Vec2{0, enemy.radius / 2});
    }
}

void die(Tick& tick, Enemy& enemy, const EnemyRow& row) {
    spill_puddle(tick, enemy.position, move_of(enemy, row).radius);
}

} // namespace

const Conduct conducts::baste{Role::shooter, act, nullptr, nullptr, die};

} // namespace meatslicer::sim
