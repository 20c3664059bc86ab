// It stands in smoke, which lets through only `share` of what comes from outside, and throws shots that turn just
// behind its target.
#include "sim/enemies/conduct.hpp"
#include "sim/enemies/moves.hpp"

namespace meatslicer::sim {
namespace {

constexpr double overshoot = 70;
/// Shots curve, so they must turn well short of what would stop them.
constexpr double wall_berth = 24;
constexpr Span throw_strength{0.3, 1.2};

void throw_past_target(Tick& tick, Enemy& enemy, const EnemyRow& row) {
    const double wanted = distance(enemy.position, tick.target_of(enemy).position) + overshoot;
    const std::optional<Obstruction> stop =
        obstruction(tick.world.room(), enemy.position, enemy.position + enemy.facing * (wanted + wall_berth));
    const double reach = (wanted + wall_berth) * (stop ? stop->share : 1) - wall_berth - enemy.radius;
    const EntityId last_before = tick.world.last_id;
    fire_ahead(tick, enemy, row.salvo);
    for (HostileShot& shot : tick.world.hostile_shots) {
        const double turns_at = length(shot.velocity) * shot.quirks.returns_in / 4;
        if (shot.id > last_before && turns_at > 0) {
            shot.velocity *= std::clamp(reach / turns_at, throw_strength.low, throw_strength.high);
        }
    }
}

void act(Tick& tick, Enemy& enemy, const EnemyRow& row) {
    const bool has_line = has_line_to_target(tick, enemy);
    const Beat beat = run_move(tick, enemy, row, has_line && is_target_within(tick, enemy, row.range));
    if (beat == Beat::free) {
        keep_distance(tick, enemy, row, has_line ? row.distance : Span{});
        return;
    }
    enemy.velocity = {};
    if (beat == Beat::begins) {
        enemy.facing = toward_target(tick, enemy);
    } else if (beat == Beat::due) {
        throw_past_target(tick, enemy, row);
    }
}

void warn(const Warner& warner) {
    if (warner.is_winding_up()) {
        warner.salvo(warner.row.salvo);
    }
}

double defend(Tick& tick, Enemy& enemy, const EnemyRow& row, const Blow& blow) {
    const bool is_outside = blow.source.owner != nobody &&
                            !within(tick.owner_of(blow.source).position, enemy.position, smoke_radius(enemy, row));
    return is_outside ? std::clamp(row.share, 0.0, 1.0) : 1;
}

} // namespace

double smoke_radius(const Enemy& enemy, const EnemyRow& row) {
    return row.behaviour == Behaviour::smoulder ? move_of(enemy, row).radius : 0;
}

const Conduct conducts::smoulder{Role::shooter, act, warn, defend};

} // namespace meatslicer::sim
