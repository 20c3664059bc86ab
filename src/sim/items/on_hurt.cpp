#include "sim/combat/damage.hpp"
#include "sim/items/procs.hpp"

namespace meatslicer::sim {
namespace {

void prick(Tick& tick, int toucher) {
    if (toucher >= 0 && tick.stat(Stat::thorns) > 0) {
        const Vec2 away = tick.world.enemies[toucher].position - tick.player.position;
        deal_damage(tick, toucher, {tick.stat(Stat::thorns) * tick.damage, {DamageKind::thorns}, away});
    }
}

void retaliate(Tick& tick) {
    const double spite = tick.stat(Stat::retaliation);
    if (spite <= 0) {
        return;
    }
    // A blast can hurt the player while the enemies are still moving.
    tick.crowd.index(tick.world.enemies);
    const Proc& proc = tick.proc(ProcKind::retaliation);
    explode(tick, {tick.player.position, proc.radius.base * std::sqrt(tick.stat(Stat::size))},
            {proc.damage.at(spite) * tick.damage, {DamageKind::retaliation}});
}

} // namespace

void on_hurt(Tick& tick, int toucher) {
    prick(tick, toucher);
    retaliate(tick);
    if (tick.stat(Stat::pain_bonus) > 0) {
        tick.player.timers[Timer::pain] = tick.proc(ProcKind::pain).time;
    }
}

} // namespace meatslicer::sim
