// Its line follows its target, locks for the last `move.life` of the wind-up, and then a bolt flies down it.
#include "sim/enemies/conduct.hpp"
#include "sim/enemies/moves.hpp"

namespace meatslicer::sim {
namespace {

bool is_following(const Enemy& enemy, const EnemyRow& row) {
    return enemy.stance_time > move_of(enemy, row).life;
}

void act(Tick& tick, Enemy& enemy, const EnemyRow& row) {
    const bool has_line = has_line_to_target(tick, enemy);
    const Beat beat = run_move(tick, enemy, row, has_line && is_target_within(tick, enemy, row.range));
    if (beat == Beat::free) {
        keep_distance(tick, enemy, row, row.distance);
        // With its line blocked it works round its target, and does not close in.
        sidestep(tick, enemy, has_line ? 0 : row.push);
        return;
    }
    enemy.velocity = {};
    if (beat == Beat::begins || (beat == Beat::winding && is_following(enemy, row))) {
        enemy.facing = toward_target(tick, enemy);
    } else if (beat == Beat::due) {
        fire_ahead(tick, enemy, row.salvo);
    }
}

void warn(const Warner& warner) {
    if (warner.is_winding_up() && !warner.row.salvo.empty()) {
        warner.sight(warner.row.salvo.front().radius, move_of(warner.enemy, warner.row).life);
    }
}

} // namespace

const Conduct conducts::snipe{Role::shooter, act, warn};

} // namespace meatslicer::sim
