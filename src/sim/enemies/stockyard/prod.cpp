// It takes aim, holds it, and looses a fan. In a flurry the second salvo follows the first, down its gaps.
#include "sim/enemies/conduct.hpp"
#include "sim/enemies/moves.hpp"

namespace meatslicer::sim {
namespace {

const Salvo& salvo_of(int blows_struck, const EnemyRow& row) {
    return blows_struck % 2 == 1 && !row.second_salvo.empty() ? row.second_salvo : row.salvo;
}

void act(Tick& tick, Enemy& enemy, const EnemyRow& row) {
    const bool has_line = has_line_to_target(tick, enemy);
    const Salvo& salvo = salvo_of(enemy.flurry, row);
    const Beat beat = run_move(tick, enemy, row, has_line && is_target_within(tick, enemy, row.range));
    if (beat == Beat::free) {
        keep_distance(tick, enemy, row, has_line ? row.distance : Span{});
        sidestep(tick, enemy, has_line ? row.push / 2 : 0);
        return;
    }
    enemy.velocity = {};
    if (beat == Beat::begins && enemy.flurry == 0) {
        enemy.facing = toward_target(tick, enemy);
    } else if (beat == Beat::due) {
        fire_ahead(tick, enemy, salvo);
    }
}

void warn(const Warner& warner) {
    if (warner.is_winding_up()) {
        warner.salvo(salvo_of(warner.enemy.flurry, warner.row));
    }
}

} // namespace

const Conduct conducts::prod{Role::shooter, act, warn};

} // namespace meatslicer::sim
