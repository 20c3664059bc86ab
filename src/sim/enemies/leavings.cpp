#include "sim/enemies/leavings.hpp"

#include "sim/combat/damage.hpp"
#include "sim/enemies/threats.hpp"
#include "sim/patterns/shooter.hpp"
#include "sim/validity/checker.hpp"

namespace meatslicer::sim {
namespace {

constexpr double candle_radius = 9;
constexpr double treading_reach = 34;
constexpr double widest_blast = 600;
constexpr int mine_harm = 1;

bool is_disturbed(const Tick& tick, const Mine& mine) {
    const auto is_inside = [&](const Player* player) { return within(player->position, mine.position, mine.radius); };
    const auto hits_it = [&](const Shot& shot) {
        return within(nearest_on_segment(shot.previous, shot.position, mine.position), mine.position,
                      shot.radius + candle_radius);
    };
    return std::any_of(tick.players.begin(), tick.players.end(), is_inside) ||
           std::ranges::any_of(tick.world.shots, hits_it);
}

/// The salvo of whoever laid it, as rings.
void spatter(Tick& tick, const Mine& mine) {
    if (!mine.attacker.enemy) {
        return;
    }
    const Escalation escalation{.cycle = tick.world.floor - 1, .tier = mine.attacker.elite ? 1 : 0};
    Attacker attacker = mine.attacker;
    attacker.how = HarmKind::shot;
    for (const Volley& volley : tick.content[attacker.enemy].salvo) {
        const int count = escalation.spread_of(volley).count;
        for (int drop = 0; drop < count; ++drop) {
            fire_hostile_shot(tick, {.attacker = attacker,
                                     .look = volley.look,
                                     .position = mine.position,
                                     .velocity = heading(core::tau * (drop + volley.shift) / count) * volley.speed,
                                     .radius = volley.radius,
                                     .life = volley.life});
        }
    }
}

void blow(Tick& tick, const Mine& mine) {
    spatter(tick, mine);
    explode(tick, {mine.position, mine.radius}, hostile_blow(tick, {mine_harm, mine.position, mine.attacker}));
    for (const int index : tick.crowd.within(mine.position, mine.radius, 0)) {
        if (const Enemy& enemy = tick.world.enemies[index]; enemy.type) {
            deal_damage(tick, Victim::enemy(index), {enemy.max_hp * mine.share, {DamageKind::machinery}});
        }
    }
    for (Mine& other : tick.world.mines) {
        if (within(other.position, mine.position, mine.radius + other.radius)) {
            light_mine(tick, other);
        }
    }
}

bool is_spent(const Mine& mine) {
    return mine.is_lit && mine.age >= mine.blows_at;
}

void run_mines(Tick& tick) {
    for (Mine& mine : tick.world.mines) {
        mine.age += dt;
        if (!mine.is_lit && (mine.age + mine.fuse >= mine.blows_at || is_disturbed(tick, mine))) {
            light_mine(tick, mine);
        }
        if (is_spent(mine)) {
            blow(tick, mine);
        }
    }
    std::erase_if(tick.world.mines, is_spent);
}

} // namespace

void lay_mine(Tick& tick, const Mine& mine) {
    if (std::ssize(tick.world.mines) < max_mines) {
        Mine& laid = tick.world.mines.emplace_back(mine);
        laid.position = settle(tick.world.room(), mine.position, candle_radius);
        laid.radius = std::clamp(mine.radius, 1.0, widest_blast);
        laid.share = std::clamp(mine.share, 0.0, 1.0);
    }
}

void light_mine(Tick& tick, Mine& mine) {
    if (mine.has_landed() && !std::exchange(mine.is_lit, true)) {
        mine.blows_at = mine.age + mine.fuse;
        tick.emit({.kind = EventKind::rule_acted, .position = mine.position, .deed = mine_lit});
    }
}

void leave_remains(Tick& tick, const Enemy& dead, DamageKind cause) {
    const EnemyRow& row = tick.content[dead.type];
    const bool can_rise = !dead.worthless && !dead.rises && !row.never_elite && row.behaviour != Behaviour::reclaim;
    if (can_rise && cause != DamageKind::machinery && mode_of(tick.world, tick.content).has_extras) {
        keep_newest(tick.world.remains, max_remains - 1);
        tick.world.remains.push_back({dead.type, dead.position});
    }
}

void run_leavings(Tick& tick) {
    World& world = tick.world;
    if (world.room().cleared) {
        world.mines.clear();
        world.remains.clear();
    }
    run_mines(tick);
    for (const Player* player : tick.players) {
        std::erase_if(world.remains, [&](const Remains& remains) {
            return within(remains.position, player->position, treading_reach);
        });
    }
}

void list_mine_dangers(const World& world, Dangers& dangers) {
    for (const Mine& mine : world.mines) {
        dangers.push({.position = mine.position,
                      .radius = mine.radius,
                      .from = Mine::flight_time - mine.age,
                      .age = mine.age,
                      .harm = mine_harm});
    }
}

void check_leavings(Checker& check, const World& world) {
    const Rect& bounds = world.room().bounds;
    check.at_most(world.mines, max_mines, "mines");
    check.each("mines", world.mines, [&](const Mine& mine) {
        check.require(bounds.contains(mine.position), "position", "lies outside the room");
        check.between(mine.radius, 1, widest_blast, "radius");
        check.between(mine.share, 0, 1, "share");
    });
    check.at_most(world.remains, max_remains, "remains");
    check.each("remains", world.remains, [&](const Remains& remains) {
        check.require(static_cast<bool>(remains.type), "type", "must be set");
        check.require(bounds.contains(remains.position), "position", "lies outside the room");
    });
}

} // namespace meatslicer::sim
