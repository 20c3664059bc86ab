#include "sim/combat/damage.hpp"
#include "sim/items/procs.hpp"
#include "sim/items/quirks/hooks.hpp"

namespace meatslicer::sim {
namespace {

void deal_thorns(Tick& tick, const Player& player, int toucher) {
    if (toucher >= 0 && player.stat(Stat::thorns) > 0) {
        const Vec2 away = tick.world.enemies[toucher].position - player.position;
        deal_damage(tick, Victim::enemy(toucher),
                    {player.stat(Stat::thorns) * tick.damage(player), player.source(DamageKind::thorns), away});
    }
}

void retaliate(Tick& tick, const Player& player) {
    const double spite = player.stat(Stat::retaliation);
    if (spite <= 0) {
        return;
    }
    // A blast can hurt the player while the enemies are still moving.
    tick.crowd.index(tick.world.enemies, tick.world.room());
    const Proc& proc = tick.proc(ProcKind::retaliation);
    explode(tick, {player.position, proc.radius.base * std::sqrt(player.stat(Stat::size))},
            {proc.damage.at(spite) * tick.damage(player), player.source(DamageKind::retaliation)});
}

} // namespace

void on_hurt(Tick& tick, Player& player, int toucher) {
    deal_thorns(tick, player, toucher);
    retaliate(tick, player);
    quirks_on_hurt(tick, player);
    if (player.stat(Stat::pain_bonus) > 0) {
        player.timers[Timer::pain] = tick.proc(ProcKind::pain).time;
    }
}

} // namespace meatslicer::sim
