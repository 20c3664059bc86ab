#include "sim/combat/damage.hpp"
#include "sim/enemies/enemies.hpp"
#include "sim/items/procs.hpp"
#include "sim/pickups/drops.hpp"
#include "sim/player/player.hpp"
#include "sim/weapons/weapons.hpp"

namespace meatslicer::sim {
namespace {

/// Enough for Slaughter Rhythm to reach its cap.
constexpr std::size_t kills_remembered = 10;
constexpr int elite_lifesteal = 2;
constexpr int boss_lifesteal = 4;

void steal_life(Tick& tick, const Enemy& victim) {
    if (tick.random().chance(tick.stat(Stat::lifesteal_chance))) {
        heal(tick, victim.boss ? boss_lifesteal : victim.elite ? elite_lifesteal : 1);
    }
    const double reach = tick.proc(ProcKind::close_kill).radius.base + victim.radius;
    if (within(victim.position, tick.player.position, reach) &&
        tick.random().chance(tick.stat(Stat::close_kill_heal))) {
        heal(tick, 1);
    }
}

void blow_up(Tick& tick, const Enemy& victim) {
    if (const double tier = tick.stat(Stat::kill_blast); tier > 0) {
        const Proc& proc = tick.proc(ProcKind::kill_blast);
        explode(tick, {victim.position, proc.radius.at(tier)},
                {proc.damage.at(tier) * tick.damage, {DamageKind::kill_blast}});
    }
    if (const double tier = tick.stat(Stat::kill_burst); tier > 0) {
        const Proc& proc = tick.proc(ProcKind::kill_burst);
        explode(tick, {victim.position, proc.radius.at(tier) * std::sqrt(tick.stat(Stat::size))},
                {proc.damage.at(tier) * tick.damage, {DamageKind::kill_burst}});
    }
}

void leave_moat(Tick& tick, const Enemy& victim) {
    if (const double tier = tick.stat(Stat::kill_pool); tier > 0) {
        const Proc& proc = tick.proc(ProcKind::kill_pool);
        leave_pool(tick, {.source = {DamageKind::kill_pool},
                          .position = victim.position,
                          .radius = proc.radius.at(tier) * tick.stat(Stat::size),
                          .rate = proc.damage.at(tier) * tick.damage,
                          .life = proc.time});
    }
}

void gather_mourners(Tick& tick, const Enemy& victim) {
    if (const double tier = tick.stat(Stat::kill_pull); tier > 0) {
        const Proc& proc = tick.proc(ProcKind::kill_pull);
        for (const int index : tick.crowd.within(victim.position, proc.radius.at(tier), 0)) {
            pull_toward(tick, tick.world.enemies[index], victim.position, proc.speed);
        }
    }
}

void quicken(Tick& tick) {
    remember(tick.player.procs.recent_kills, tick.world.play_ticks, kills_remembered);
    if (tick.stat(Stat::frenzy) > 0) {
        tick.player.timers[Timer::frenzy] = tick.proc(ProcKind::frenzy).time;
    }
}

void salvage(Tick& tick, const Enemy& victim) {
    if (victim.worthless) {
        return;
    }
    if (tick.world.drops.chance(tick.stat(Stat::bonus_xp_chance))) {
        scatter_gems(tick, victim.position, xp_value(tick, victim));
    }
    if (const WeaponRef special = tick.player.arms.special) {
        load_ammo(tick, tick.content[special].refill * tick.stat(Stat::ammo_on_kill));
    }
}

} // namespace

void on_kill(Tick& tick, const Enemy& victim) {
    steal_life(tick, victim);
    blow_up(tick, victim);
    leave_moat(tick, victim);
    gather_mourners(tick, victim);
    quicken(tick);
    salvage(tick, victim);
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
