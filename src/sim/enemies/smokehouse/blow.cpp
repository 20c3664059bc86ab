// It draws breath, and blows a cone of fire that follows its target slowly. The wind carries further than the flames.
#include "sim/enemies/conduct.hpp"
#include "sim/enemies/moves.hpp"
#include "sim/zones/grease.hpp"

namespace meatslicer::sim {
namespace {

constexpr double fastest_wind = 600;

Warning cone_of(const Enemy& enemy, const EnemyRow& row) {
    return {.shape = Warning::Shape::cone,
            .from = enemy.position,
            .along = enemy.facing,
            .length = move_of(enemy, row).radius,
            .gap = std::clamp(row.angle, 0.0, core::pi / 2)};
}

/// Cover shelters what is behind it.
bool reaches(const Room& room, const Warning& cone, double length, Vec2 place) {
    return within(cone.from, place, length) &&
           dot(normalized(place - cone.from, cone.along), cone.along) >= core::cos(cone.gap) &&
           !obstruction(room, cone.from, place);
}

void breathe(Tick& tick, Enemy& enemy, const EnemyRow& row) {
    const Room& room = tick.world.room();
    const Vec2 goal = toward_target(tick, enemy);
    const double most_turn = std::abs(row.turn_rate) * dt;
    const double turn = core::atan2(cross(enemy.facing, goal), dot(enemy.facing, goal));
    enemy.facing = rotated(enemy.facing, std::clamp(turn, -most_turn, most_turn));

    const Warning cone = cone_of(enemy, row);
    const Attacker attacker = attacker_for(enemy, HarmKind::fire);
    for (Player* player : tick.players) {
        if (reaches(room, cone, cone.length, player->position)) {
            deal_damage(tick, Victim::player(player->index), hostile_blow(tick, {1, enemy.position, attacker}));
        }
        if (reaches(room, cone, row.range, player->position)) {
            const Vec2 gust = cone.along * (std::clamp(row.shot_speed, 0.0, fastest_wind) * dt);
            player->position = slide(room, player->position, gust, tick.rules.player.radius);
        }
    }
    for (const GreasePatch& patch : tick.world.grease.patches) {
        if (!patch.lit && patch.age >= 0 && reaches(room, cone, cone.length, patch.position)) {
            light_grease(tick, {patch.position, 0}, attacker);
        }
    }
}

void act(Tick& tick, Enemy& enemy, const EnemyRow& row) {
    const bool has_line = has_line_to_target(tick, enemy);
    if (enemy.stance == Stance::striking) {
        breathe(tick, enemy, row);
    }
    switch (run_move(tick, enemy, row, has_line && is_target_within(tick, enemy, move_of(enemy, row).radius))) {
    case Beat::free: keep_distance(tick, enemy, row, has_line ? row.distance : Span{}); return;
    case Beat::begins: enemy.facing = toward_target(tick, enemy); break;
    case Beat::due: set_stance(enemy, Stance::striking, move_of(enemy, row).life); break;
    default: break;
    }
    enemy.velocity = {};
}

void warn(const Warner& warner) {
    const Enemy& enemy = warner.enemy;
    if (warner.is_winding_up() || (enemy.stance == Stance::striking && enemy.stunned > 0)) {
        warner.coming(cone_of(enemy, warner.row));
    } else if (enemy.stance == Stance::striking) {
        warner.live(cone_of(enemy, warner.row));
    }
}

} // namespace

const Conduct conducts::blow{Role::shooter, act, warn};

} // namespace meatslicer::sim
