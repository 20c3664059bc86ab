#include "sim/enemies/enemies.hpp"

namespace meatslicer::sim {
namespace {

/// Another player must be this much nearer, so that an enemy between two does not dither.
constexpr double switching_share = 0.7;

/// Even a blind one feels a touch.
bool notices(const Tick& tick, const Enemy& enemy, const Player& player) {
    return within(enemy.position, player.position, enemy.radius + tick.rules.player.radius) ||
           (within(enemy.position, player.position, tick.content[enemy.type].sight) &&
            !obstruction(tick.world.room(), enemy.position, player.position));
}

void look_around(const Tick& tick, Enemy& enemy) {
    for (const Player* player : tick.players) {
        if (enemy.target == nobody && notices(tick, enemy, *player)) {
            enemy.target = player->index;
        }
    }
}

void reconsider(const Tick& tick, Enemy& enemy) {
    const Player& target = tick.target_of(enemy);
    const Player& nearest = nearest_player(tick.world, enemy.position);
    // A move that has been told of is finished against the player who was warned.
    const bool is_committed = enemy.stance != Stance::moving || (enemy.boss && tick.world.boss->tell);
    const double nearer = distance(enemy.position, target.position) * switching_share;
    if (!target.is_standing() || (!is_committed && within(enemy.position, nearest.position, nearer))) {
        enemy.target = nearest.index;
    }
}

} // namespace

bool has_senses(const EnemyRow& row) {
    return row.sight > 0 || row.hearing > 0;
}

void choose_targets(Tick& tick) {
    const bool has_choice = tick.world.players.size() > 1;
    for (int index = 0; index < std::ssize(tick.world.enemies); ++index) {
        Enemy& enemy = tick.world.enemies[index];
        if (enemy.target == nobody) {
            look_around(tick, enemy);
            tick.unaware.add(index);
        } else if (has_choice) {
            reconsider(tick, enemy);
        }
    }
}

void make_noise(Tick& tick, Vec2 position, int player) {
    for (const int index : tick.unaware) {
        Enemy& enemy = tick.world.enemies[index];
        if (enemy.target == nobody && within(enemy.position, position, tick.content[enemy.type].hearing)) {
            enemy.target = player;
        }
    }
}

} // namespace meatslicer::sim
