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

/// How many enemies are after each player.
using Pursuers = std::array<int, max_players>;

/// The nearest, where one who has a crowd already seems further off. It keeps its own unless another is clearly better.
int best_prey(const Tick& tick, const Enemy& enemy, const Pursuers& others) {
    const double for_each = tick.rules.party.attention / static_cast<double>(tick.world.enemies.size());
    return (*std::ranges::min_element(tick.players, {},
                                      [&](const Player* player) {
                                          return distance(enemy.position, player->position) *
                                                 (1 + for_each * others[player->index]) *
                                                 (player->index == enemy.target ? switching_share : 1);
                                      }))
        ->index;
}

/// A boss gives each player a turn.
int turn_of_boss(const Tick& tick, const Enemy& boss) {
    const auto turns = static_cast<std::size_t>(boss.age / tick.rules.party.boss_turn);
    return tick.players[turns % tick.players.size()]->index;
}

void reconsider(Tick& tick) {
    Pursuers pursuers{};
    for (const Enemy& enemy : tick.world.enemies) {
        if (enemy.target != nobody) {
            ++pursuers[enemy.target];
        }
    }
    for (Enemy& enemy : tick.world.enemies) {
        // A move that has been told of is finished against the player who was warned.
        const bool is_committed = enemy.stance != Stance::moving || (enemy.boss && tick.world.boss->tell);
        if (enemy.target != nobody && !(is_committed && tick.target_of(enemy).is_standing())) {
            --pursuers[enemy.target];
            enemy.target = enemy.boss ? turn_of_boss(tick, enemy) : best_prey(tick, enemy, pursuers);
            ++pursuers[enemy.target];
        }
    }
}

} // namespace

bool has_senses(const EnemyRow& row) {
    return row.sight > 0 || row.hearing > 0;
}

void choose_targets(Tick& tick) {
    if (tick.world.is_shared() && !tick.players.empty()) {
        reconsider(tick);
    }
    for (int index = 0; index < std::ssize(tick.world.enemies); ++index) {
        Enemy& enemy = tick.world.enemies[index];
        if (enemy.target == nobody) {
            look_around(tick, enemy);
            tick.unaware.add(index);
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
