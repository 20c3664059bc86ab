// It runs and glares only while its target's aim is elsewhere. Under that aim it cowers, and only `share` of a blow
// reaches it; after `recovery` of that it bursts into tears, its second salvo. Other players' aim is nothing to it, or
// four of them would never let it move.
#include "meatslicer/sim/parasites.hpp"
#include "sim/enemies/conduct.hpp"
#include "sim/enemies/moves.hpp"

namespace meatslicer::sim {
namespace {

/// Radians to each side of its edge: wide enough for a stick.
constexpr double gaze = 0.42;
/// It cowers for this long after the aim has left, so that a sweep across it counts.
constexpr double shyness = 0.35;
/// It runs for this long before it tries another glare.
constexpr double scurry_time = 0.5;
constexpr int longest_stare = 60 * ticks_per_second;

bool is_watched(const Tick& tick, const Enemy& enemy) {
    const Player& player = tick.target_of(enemy);
    const Vec2 way = enemy.position - player.position;
    const double error = std::abs(core::atan2(cross(player.aim, way), dot(player.aim, way)));
    return error <= gaze + core::atan2(enemy.radius, length(way)) && has_line_to_target(tick, enemy);
}

/// Its count is the ticks that it has been stared at, and is negative from when it starts to cry until it has done.
bool is_crying(const Enemy& enemy) {
    return enemy.counter < 0;
}

void cower(Tick& tick, Enemy& enemy, const EnemyRow& row) {
    enemy.facing = toward_target(tick, enemy);
    enemy.move_cooldown = scurry_time;
    enemy.counter = std::min(enemy.counter, longest_stare) + 1;
    set_stance(enemy, Stance::reeling, shyness);
    if (enemy.counter * dt >= row.recovery) {
        enemy.counter = -1;
        wind_up(tick, enemy, row.wind_up);
    }
}

void carry_on(Tick& tick, Enemy& enemy, const EnemyRow& row) {
    const bool has_shot = is_target_within(tick, enemy, row.range) && has_line_to_target(tick, enemy);
    switch (run_move(tick, enemy, row, has_shot)) {
    case Beat::free:
        enemy.counter = 0;
        conducts::chase.act(tick, enemy, row);
        break;
    case Beat::begins:
        enemy.counter = 0;
        enemy.facing = toward_target(tick, enemy);
        break;
    case Beat::due: fire_ahead(tick, enemy, is_crying(enemy) ? row.second_salvo : row.salvo); break;
    default: break;
    }
}

void act(Tick& tick, Enemy& enemy, const EnemyRow& row) {
    enemy.counter = is_crying(enemy) && enemy.stance == Stance::moving ? 0 : enemy.counter;
    if (!is_crying(enemy) && is_watched(tick, enemy)) {
        cower(tick, enemy, row);
    } else {
        carry_on(tick, enemy, row);
    }
    if (enemy.stance != Stance::moving) {
        enemy.velocity = {};
    }
}

void warn(const Warner& warner) {
    if (warner.is_winding_up() && is_crying(warner.enemy)) {
        warner.salvo(warner.row.second_salvo);
    } else if (warner.is_winding_up()) {
        warner.sight(warner.row.move.radius);
    }
}

/// It comes out of the floor as well covered as when it cowers.
double exposure(const Enemy& enemy, const EnemyRow& row) {
    return enemy.sigil > 0 || enemy.stance == Stance::reeling ? std::clamp(row.share, 0.0, 1.0) : 1;
}

} // namespace

bool is_glaring(const Content& content, const Enemy& enemy) {
    return enemy.stance == Stance::winding_up && !is_crying(enemy) && enemy.type &&
           content[enemy.type].behaviour == Behaviour::peep;
}

const Conduct conducts::peep{.role = Role::chaser, .act = act, .warn = warn, .exposure = exposure};

} // namespace meatslicer::sim
