// It gets behind cover, and lobs over it at wherever its target stands.
#include "sim/enemies/conduct.hpp"
#include "sim/enemies/moves.hpp"

namespace meatslicer::sim {
namespace {

/// The near side is the target's, so this is the far side of the nearest cover that leaves it in range.
std::optional<Vec2> hiding_place(const Tick& tick, const Enemy& enemy, const EnemyRow& row) {
    constexpr double furthest_walk = 240;
    const Vec2 target = tick.target_of(enemy).position;
    std::optional<Vec2> best;
    double least = furthest_walk;
    for (const Prop& prop : tick.world.room().props) {
        const Vec2 middle = prop.area.centre();
        const double depth = std::max(prop.area.width(), prop.area.height()) / 2 + enemy.radius + path_clearance;
        const Vec2 place = middle + normalized(middle - target) * depth;
        const double walk = distance(enemy.position, place);
        if (stops_shots(prop) && walk < least && within(place, target, row.range) &&
            !within(place, target, row.distance.low) &&
            clear_walk(tick.world.room(), enemy.position, place, path_clearance)) {
            best = place;
            least = walk;
        }
    }
    return best;
}

void act(Tick& tick, Enemy& enemy, const EnemyRow& row) {
    const Beat beat = run_move(tick, enemy, row, is_target_within(tick, enemy, row.range));
    enemy.facing = toward_target(tick, enemy);
    if (beat == Beat::due) {
        shooter_for(tick, enemy).lob(row.marks, tick.target_of(enemy).position);
    } else if (beat == Beat::free) {
        if (const std::optional<Vec2> place = hiding_place(tick, enemy, row)) {
            walk_to(tick, enemy, *place, row.push);
        } else {
            keep_distance(tick, enemy, row, row.distance);
        }
    }
}

} // namespace

const Conduct conducts::lob{Role::shooter, act};

} // namespace meatslicer::sim
