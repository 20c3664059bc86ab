#include "sim/combat/damage.hpp"
#include "sim/enemies/affixes.hpp"
#include "sim/enemies/conduct.hpp"
#include "sim/enemies/enemies.hpp"
#include "sim/enemies/leavings.hpp"
#include "sim/floor/rooms.hpp"
#include "sim/items/procs.hpp"
#include "sim/pickups/drops.hpp"
#include "sim/pressure.hpp"
#include "sim/zones/freezing.hpp"
#include "sim/zones/hooks.hpp"

namespace meatslicer::sim {
namespace {

constexpr Span rise_delay{1, 2};

void end_boss_fight(Tick& tick, const Enemy& body) {
    World& world = tick.world;
    for (int index = 0; index < std::ssize(world.enemies); ++index) {
        vanish(tick, index);
    }
    tick.spawns.clear();
    world.risers.clear();
    world.hostile_shots.clear();
    world.hazards.clear();
    world.boss.reset();
    ++world.log.bosses_killed;
    award(tick, tick.rules.score.boss);
    award_bonus(tick, tick.rules.score.boss_bonus.at(world.floor), body.position);
}

void run_death_effects(Tick& tick, Enemy& enemy) {
    const EnemyRow& row = tick.content[enemy.type];
    if (row.death_blast > 0 && enemy.sigil == 0) {
        blow_up(tick, enemy, row.death_blast);
    }
    if (const auto die = conduct_of(row.behaviour).die; die != nullptr && enemy.sigil == 0 && enemy.target != nobody) {
        die(tick, enemy, row);
    }
    if (enemy.frozen.is_solid()) {
        shatter(tick, enemy);
    }
    end_affixes(tick, enemy);
    bear_young(tick, enemy, row.young_on_death);
    if (enemy.rises && std::ssize(tick.world.risers) < max_enemies) {
        tick.world.risers.push_back({enemy.type, enemy.elite, enemy.position, rise_delay.draw(tick.random())});
    }
}

} // namespace

void resolve_deaths(Tick& tick) {
    bool boss_fell = false;
    // The queue grows as kills cause kills.
    for (std::size_t next = 0; next < tick.deaths.size(); ++next) {
        const Death death = tick.deaths[next];
        Enemy& enemy = tick.world.enemies[death.index];
        Event event = event_about(enemy.boss ? EventKind::boss_died : EventKind::enemy_died, enemy);
        event.direction = normalized(death.direction, -enemy.facing);
        event.damage_kind = death.cause;
        Player& killer = tick.world.players[death.killer];
        tick.emit(killer, event);
        ++tick.world.log.kills;
        killer.contribution.kills += tick.world.is_shared() ? 1 : 0;
        if (enemy.boss) {
            end_boss_fight(tick, enemy);
            boss_fell = true;
        } else {
            if (!enemy.worthless) {
                award(tick, enemy.elite ? tick.rules.score.elite : tick.rules.score.kill);
                drop_kill_loot(tick, killer, enemy);
            }
            if (!boss_fell) {
                run_death_effects(tick, enemy);
                leave_remains(tick, enemy, death.cause);
            }
        }
        tell_rule_of_death(tick, enemy);
        on_kill(tick, killer, enemy);
    }
    tick.deaths.clear();
}

void remove_dead(Tick& tick) {
    World& world = tick.world;
    for (int index = static_cast<int>(world.enemies.size()) - 1; index >= 0; --index) {
        if (tick.damage_shown[index] > 0) {
            Event event = event_about(EventKind::damaged, world.enemies[index]);
            event.amount = tick.damage_shown[index];
            event.critical = tick.critically_hit.has(index);
            tick.emit(event);
        }
        if (world.enemies[index].hp > 0) {
            continue;
        }
        world.enemies.erase(world.enemies.begin() + index);
        // Shards end at their first hit, so they remember nobody.
        for (Shot& shot : world.shots) {
            shot.struck.close_gap(index);
        }
        for (Gadget& gadget : world.gadgets) {
            gadget.struck.close_gap(index);
        }
        for (Trap& trap : world.traps) {
            trap.struck.close_gap(index);
        }
    }
}

} // namespace meatslicer::sim
