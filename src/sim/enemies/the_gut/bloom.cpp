// It never leaves its place, and nothing gets through its shell. It opens to loose its salvo, and stays open for
// `recovery`, to `share` of any blow.
#include "sim/enemies/conduct.hpp"
#include "sim/enemies/moves.hpp"

namespace meatslicer::sim {
namespace {

void act(Tick& tick, Enemy& enemy, const EnemyRow& row) {
    const Beat beat = run_move(tick, enemy, row);
    enemy.velocity = {};
    if (beat == Beat::free || beat == Beat::begins) {
        enemy.facing = toward_target(tick, enemy);
    } else if (beat == Beat::due) {
        fire_ahead(tick, enemy, row.salvo);
        set_stance(enemy, Stance::striking, std::max(follow_through, row.recovery));
    }
    enemy.exposure = enemy.stance == Stance::striking ? std::max(1.0, row.share) : 0;
}

void warn(const Warner& warner) {
    if (warner.is_winding_up()) {
        warner.salvo(warner.row.salvo);
    }
}

/// It comes out of the floor shut. A stunned one goes slack, or a build that kept it stunned could never kill it.
double defend(Tick&, Enemy& enemy, const EnemyRow&, const Blow&) {
    if (enemy.stunned > 0) {
        enemy.exposure = std::max(1.0, enemy.exposure);
    }
    return enemy.sigil > 0 ? 0 : 1;
}

} // namespace

const Conduct conducts::bloom{Role::shooter, act, warn, defend};

} // namespace meatslicer::sim
