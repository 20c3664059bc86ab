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
}

void warn(const Warner& warner) {
    if (warner.is_winding_up()) {
        warner.salvo(warner.row.salvo);
    }
}

double exposure(const Enemy& enemy, const EnemyRow& row) {
    return enemy.stance == Stance::striking ? std::max(1.0, row.share) : 0;
}

} // namespace

const Conduct conducts::bloom{.role = Role::shooter, .act = act, .warn = warn, .exposure = exposure};

} // namespace meatslicer::sim
