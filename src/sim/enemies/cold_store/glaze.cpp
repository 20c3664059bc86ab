// By turns it shells its friends within `move.radius` in ice, and throws its salvo. A shell soaks up `share` of the
// wearer's health, or of its own if that is less. When it dies, all who wear one freeze solid.
#include "meatslicer/sim/zones/cold_staff.hpp"
#include "sim/enemies/conduct.hpp"
#include "sim/enemies/moves.hpp"
#include "sim/zones/freezing.hpp"

namespace meatslicer::sim {
namespace {

/// The values of `counter`: its latest move.
constexpr int throwing = 0;
constexpr int glazing = 1;

void glaze(Tick& tick, const Enemy& enemy, const EnemyRow& row) {
    for (Enemy& other : tick.world.enemies) {
        if (would_glaze(row, enemy, other)) {
            other.shell = std::min(other.max_hp, enemy.max_hp) * std::clamp(row.share, 0.0, 100.0);
        }
    }
}

void act(Tick& tick, Enemy& enemy, const EnemyRow& row) {
    const auto is_bare = [&](const Enemy& other) { return would_glaze(row, enemy, other); };
    const bool has_work = enemy.counter != glazing && std::ranges::any_of(tick.world.enemies, is_bare);
    const bool has_line = has_line_to_target(tick, enemy);
    const Beat beat = run_move(tick, enemy, row, has_work || (has_line && is_target_within(tick, enemy, row.range)));
    if (beat == Beat::free) {
        keep_distance(tick, enemy, row, has_line ? row.distance : Span{});
        sidestep(tick, enemy, has_line ? row.push / 2 : 0);
        return;
    }
    enemy.velocity = {};
    if (beat == Beat::begins) {
        enemy.counter = has_work ? glazing : throwing;
        enemy.facing = toward_target(tick, enemy);
    } else if (beat == Beat::due && enemy.counter == glazing) {
        glaze(tick, enemy, row);
    } else if (beat == Beat::due) {
        fire_ahead(tick, enemy, row.salvo);
    }
}

void warn(const Warner& warner) {
    if (warner.is_winding_up() && !is_glazing(warner.enemy)) {
        warner.salvo(warner.row.salvo);
    }
}

void die(Tick& tick, Enemy&, const EnemyRow&) {
    for (Enemy& other : tick.world.enemies) {
        if (other.shell > 0) {
            freeze_solid(tick, other, freezing_of(tick).time);
        }
    }
}

} // namespace

bool is_glazing(const Enemy& glazier) {
    return glazier.stance == Stance::winding_up && glazier.counter == glazing;
}

bool would_glaze(const EnemyRow& row, const Enemy& glazier, const Enemy& other) {
    return other.type && other.type != glazier.type && other.shell <= 0 && other.stance != Stance::gone &&
           !other.frozen.is_solid() && within(other.position, glazier.position, move_of(glazier, row).radius);
}

const Conduct conducts::glaze{.role = Role::supporter, .act = act, .warn = warn, .die = die};

} // namespace meatslicer::sim
