// It breathes out a ring whose gap lies along its facing, and reaches `angle` each way. Its target stands
// `move.radius` outside that. Two of a kind take turns, since two rings at once could not be read.
#include "sim/enemies/conduct.hpp"
#include "sim/enemies/moves.hpp"

namespace meatslicer::sim {
namespace {

constexpr double widest_detour = 1;
constexpr double cost_of_no_floor = 2;

/// On the side where there is floor to stand on. If both have it, the side that the target is leaving.
Vec2 way_to_gap(const Tick& tick, const Enemy& enemy, const EnemyRow& row) {
    const Room& room = tick.world.room();
    const Player& target = tick.target_of(enemy);
    const Vec2 offset = target.position - enemy.position;
    const double turn =
        std::clamp(row.angle + move_of(enemy, row).radius / std::max(1.0, length(offset)), 0.0, widest_detour);
    const auto cost = [&](double side) {
        const Vec2 place = enemy.position + rotated(offset, turn * side);
        const bool is_open = clear_walk(room, target.position, place, path_clearance);
        const double onward = dot(normalized(place - target.position), normalized(target.velocity, {}));
        return is_open && room.bounds.inset(tick.rules.player.radius).contains(place) ? onward : cost_of_no_floor;
    };
    return normalized(rotated(offset, cost(1) < cost(-1) ? turn : -turn), enemy.facing);
}

bool has_the_floor(const Tick& tick, const Enemy& enemy) {
    return std::ranges::none_of(tick.world.enemies, [&](const Enemy& other) {
        return other.type == enemy.type && can_act(other) && (other.stance != Stance::moving || other.flurry > 0);
    });
}

void act(Tick& tick, Enemy& enemy, const EnemyRow& row) {
    const bool has_line = has_line_to_target(tick, enemy);
    const Beat beat =
        run_move(tick, enemy, row, has_line && is_target_within(tick, enemy, row.range) && has_the_floor(tick, enemy));
    if (beat == Beat::free) {
        keep_distance(tick, enemy, row, has_line ? row.distance : Span{});
        return;
    }
    enemy.velocity = {};
    if (beat == Beat::begins) {
        enemy.facing = way_to_gap(tick, enemy, row);
    } else if (beat == Beat::due) {
        fire_ahead(tick, enemy, row.salvo);
        set_stance(enemy, Stance::striking, enemy.flurry > 0 ? follow_through : row.recovery);
    }
}

void warn(const Warner& warner) {
    if (warner.is_winding_up()) {
        warner.salvo(warner.row.salvo);
    }
}

} // namespace

const Conduct conducts::exhale{Role::shooter, act, warn};

} // namespace meatslicer::sim
