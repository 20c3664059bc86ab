#include "sim/combat/damage.hpp"
#include "sim/enemies/enemies.hpp"
#include "sim/guns/guns.hpp"
#include "sim/items/procs.hpp"
#include "sim/items/quirks/hooks.hpp"
#include "sim/pickups/drops.hpp"
#include "sim/player/player.hpp"
#include "sim/weapons/weapons.hpp"

namespace meatslicer::sim {
namespace {

/// Enough for Slaughter Rhythm to reach its cap.
constexpr std::size_t kills_remembered = 10;
constexpr int elite_lifesteal = 2;
constexpr int boss_lifesteal = 4;

void steal_life(Tick& tick, Player& player, const Enemy& victim) {
    if (tick.random().chance(player.stat(Stat::lifesteal_chance))) {
        heal(tick, player, victim.boss ? boss_lifesteal : victim.elite ? elite_lifesteal : 1);
    }
    const double reach = tick.proc(ProcKind::close_kill).radius.base + victim.radius;
    if (within(victim.position, player.position, reach) && tick.random().chance(player.stat(Stat::close_kill_heal))) {
        heal(tick, player, 1);
    }
}

void explode_victim(Tick& tick, const Player& player, const Enemy& victim) {
    if (const double tier = player.stat(Stat::kill_blast); tier > 0) {
        const Proc& proc = tick.proc(ProcKind::kill_blast);
        explode(tick, {victim.position, proc.radius.at(tier)},
                {proc.damage.at(tier) * tick.damage(player), player.source(DamageKind::kill_blast)});
    }
    if (const double tier = player.stat(Stat::kill_burst); tier > 0) {
        const Proc& proc = tick.proc(ProcKind::kill_burst);
        explode(tick, {victim.position, proc.radius.at(tier) * std::sqrt(player.stat(Stat::size))},
                {proc.damage.at(tier) * tick.damage(player), player.source(DamageKind::kill_burst)});
    }
}

void leave_kill_pool(Tick& tick, const Player& player, const Enemy& victim) {
    if (const double tier = player.stat(Stat::kill_pool); tier > 0) {
        const Proc& proc = tick.proc(ProcKind::kill_pool);
        leave_pool(tick, {.source = player.source(DamageKind::kill_pool),
                          .position = victim.position,
                          .radius = proc.radius.at(tier) * player.stat(Stat::size),
                          .rate = proc.damage.at(tier) * tick.damage(player),
                          .life = proc.time});
    }
}

void pull_in_neighbours(Tick& tick, const Player& player, const Enemy& victim) {
    if (const double tier = player.stat(Stat::kill_pull); tier > 0) {
        const Proc& proc = tick.proc(ProcKind::kill_pull);
        for (const int index : tick.crowd.within(victim.position, proc.radius.at(tier), 0)) {
            pull_toward(tick, tick.world.enemies[index], victim.position, proc.speed);
        }
    }
}

void speed_up_fire(Tick& tick, Player& player) {
    remember(player.procs.recent_kills, tick.world.play_ticks, kills_remembered);
    if (player.stat(Stat::frenzy) > 0) {
        player.timers[Timer::frenzy] = tick.proc(ProcKind::frenzy).time;
    }
}

void drop_extras(Tick& tick, Player& player, const Enemy& victim) {
    if (victim.worthless) {
        return;
    }
    if (tick.world.drops.chance(player.stat(Stat::bonus_xp_chance))) {
        scatter_gems(tick, victim.position, xp_value(tick, victim));
    }
    if (keeps_guns(player)) {
        load_boxes(tick, player, player.stat(Stat::ammo_on_kill));
    } else if (const WeaponRef special = player.arms.special) {
        load_ammo(tick, player, tick.content[special].refill * player.stat(Stat::ammo_on_kill));
    }
}

} // namespace

void on_kill(Tick& tick, Player& player, const Enemy& victim) {
    steal_life(tick, player, victim);
    explode_victim(tick, player, victim);
    leave_kill_pool(tick, player, victim);
    pull_in_neighbours(tick, player, victim);
    speed_up_fire(tick, player);
    drop_extras(tick, player, victim);
    quirks_on_kill(tick, player, victim);
}

void remember(std::vector<std::int64_t>& ticks, std::int64_t now, std::size_t most) {
    ticks.resize(std::min(ticks.size(), most - 1));
    ticks.insert(ticks.begin(), now);
}

int count_recent(const std::vector<std::int64_t>& ticks, std::int64_t now, double seconds) {
    const std::int64_t since = now - std::llround(seconds * ticks_per_second);
    return static_cast<int>(std::count_if(ticks.begin(), ticks.end(), [&](std::int64_t then) { return then > since; }));
}

} // namespace meatslicer::sim
