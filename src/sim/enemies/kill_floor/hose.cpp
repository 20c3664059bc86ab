// It plants itself, aims `angle` to one side of its target, and turns a stream through it for `move.life`. The stream
// coughs now and then, which leaves a gap, and each one turns the other way from the last.
#include "meatslicer/sim/enemies/kill_floor.hpp"
#include "sim/enemies/conduct.hpp"
#include "sim/enemies/moves.hpp"

#include <cmath>

namespace meatslicer::sim {
namespace {

constexpr int ticks_between_drops = 5;
constexpr int drops_in_a_spurt = 6;
constexpr int drops_in_a_cough = 4;
constexpr int ticks_in_a_round = ticks_between_drops * (drops_in_a_spurt + drops_in_a_cough);

void stream(Tick& tick, Enemy& enemy, const EnemyRow& row) {
    const int beat = std::clamp(enemy.counter, 0, ticks_in_a_round - 1);
    if (beat % ticks_between_drops == 0 && beat / ticks_between_drops < drops_in_a_spurt) {
        fire_ahead(tick, enemy, row.salvo);
    }
    if (beat == ticks_in_a_round - 1) {
        tick.emit(event_about(EventKind::enemy_attack, enemy));
    }
    enemy.counter = (beat + 1) % ticks_in_a_round;
    enemy.facing = normalized(rotated(enemy.facing, hose_sense(enemy) * row.turn_rate * dt));
}

void act(Tick& tick, Enemy& enemy, const EnemyRow& row) {
    const bool has_line = is_target_within(tick, enemy, row.range) && has_line_to_target(tick, enemy);
    const Beat beat = run_move(tick, enemy, row, has_line);
    if (beat == Beat::free && !has_line) {
        keep_distance(tick, enemy, row, {});
        return;
    }
    enemy.velocity = {};
    if (beat == Beat::free) {
        enemy.facing = toward_target(tick, enemy);
    } else if (beat == Beat::begins) {
        enemy.weave = std::fmod(enemy.weave + core::pi, core::tau);
        enemy.facing = rotated(toward_target(tick, enemy), -hose_sense(enemy) * row.angle);
    } else if (beat == Beat::due) {
        set_stance(enemy, Stance::striking, move_of(enemy, row).life);
        enemy.counter = 0;
    }
    if (enemy.stance == Stance::striking) {
        stream(tick, enemy, row);
    }
}

void warn(const Warner& warner) {
    if (warner.is_winding_up()) {
        warner.salvo(warner.row.salvo);
    }
}

} // namespace

const Conduct conducts::hose{Role::shooter, act, warn};

} // namespace meatslicer::sim
