// What a fallen player can do while a friend stands, and how they come back.
#include "sim/combat/damage.hpp"
#include "sim/party/party.hpp"
#include "sim/player/player.hpp"

#include <algorithm>
#include <cmath>

namespace meatslicer::sim {
namespace {

/// Drops all that only the living do.
void lie_still(Player& player) {
    const double wail = player.timers[Timer::wail];
    player.previous = player.position;
    player.velocity = player.arms.kick = {};
    player.sprinting = player.arms.firing = false;
    player.arms.charge = player.arms.spin = 0;
    player.timers = {};
    player.timers[Timer::wail] = wail;
}

void drift(const Tick& tick, Player& ghost, const Input& input) {
    const Rect room = tick.world.room().bounds.inset(tick.rules.player.radius);
    count_down(ghost.timers[Timer::wail]);
    ghost.velocity = move_of(input) * tick.rules.party.ghost_speed;
    ghost.position = room.clamp(ghost.position + ghost.velocity * dt);
    take_aim(ghost, input);
}

void wail(Tick& tick, Player& ghost) {
    const WailRules& rules = tick.rules.party.wail;
    ghost.timers[Timer::wail] = rules.rest;
    tick.emit(ghost, {.kind = EventKind::wailed, .position = ghost.position, .radius = rules.radius});
    for (const int index : tick.crowd.within(ghost.position, rules.radius)) {
        if (Enemy& enemy = tick.world.enemies[index]; !enemy.boss) {
            enemy.slowed = std::max(enemy.slowed, rules.chill);
            shove(enemy, normalized(enemy.position - ghost.position) * rules.push);
        }
    }
    std::erase_if(tick.world.hostile_shots, [&](const HostileShot& shot) {
        const bool ends = !shot.held && within(shot.position, ghost.position, rules.radius + shot.radius);
        if (ends) {
            tick.emit_thinned(
                {.kind = EventKind::hostile_shot_ended, .position = shot.position, .radius = shot.radius});
        }
        return ends;
    });
}

} // namespace

void move_ghosts(Tick& tick, const Inputs& inputs) {
    for (Player& player : tick.world.players) {
        if (!player.is_standing()) {
            lie_still(player);
        }
        if (player.has_fallen()) {
            drift(tick, player, inputs[player.index]);
        }
    }
}

void let_ghosts_wail(Tick& tick, const Inputs& inputs) {
    for (Player& player : tick.world.players) {
        if (player.has_fallen() && inputs[player.index].fire && player.timers[Timer::wail] == 0 &&
            std::ranges::any_of(tick.world.players, &Player::is_standing)) {
            wail(tick, player);
        }
    }
}

int revival_cost(const Player& giver, const Player& ghost) {
    return std::min(giver.hp / 2, ghost.max_hp);
}

const Player* ghost_to_raise(const World& world, const Content& content, const Player& giver) {
    const Player* nearest = nullptr;
    double least = content.rules.party.revival_reach;
    for (const Player& ghost : world.players) {
        const double gap = distance(ghost.position, giver.position);
        if (ghost.has_fallen() && giver.is_standing() && revival_cost(giver, ghost) > 0 && gap < least) {
            nearest = &ghost;
            least = gap;
        }
    }
    return nearest;
}

void raise_ghost(Tick& tick, Player& ghost, int hp, Vec2 giver) {
    ghost.hp = std::min(hp, ghost.max_hp);
    ghost.timers[Timer::immunity] = revival_immunity;
    ghost.previous = ghost.position = safe_spot(tick.world.room(), ghost.position, tick.rules.player.radius);
    tick.emit(ghost,
              {.kind = EventKind::raised, .position = ghost.position, .target = giver, .amount = 1.0 * ghost.hp});
}

bool try_to_raise_ghost(Tick& tick, Player& giver) {
    const Player* ghost = ghost_to_raise(tick.world, tick.content, giver);
    if (ghost == nullptr) {
        return false;
    }
    const int cost = revival_cost(giver, *ghost);
    giver.hp -= cost;
    notice_last_hp(giver);
    ++giver.contribution.friends_raised;
    raise_ghost(tick, tick.world.players[ghost->index], cost, giver.position);
    return true;
}

void raise_everyone(Tick& tick) {
    for (Player& player : tick.world.players) {
        const int hp = std::max(1, static_cast<int>(std::ceil(player.max_hp * tick.rules.party.boss_revival)));
        if (player.has_fallen()) {
            raise_ghost(tick, player, hp, player.position);
        } else if (player.hp == 0) {
            player.hp = hp;
        }
    }
}

} // namespace meatslicer::sim
