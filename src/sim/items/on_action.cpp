#include "sim/items/procs.hpp"
#include "sim/player/player.hpp"
#include "sim/weapons/weapons.hpp"

namespace meatslicer::sim {
namespace {

constexpr int metronome_bar = 8;
constexpr double metronome_rest = 3;
constexpr int dash_fires = 3;

} // namespace

void on_pull(Tick& tick, Player& player) {
    if (player.stat(Stat::metronome) <= 0 || tick.world.room().cleared) {
        return;
    }
    player.procs.metronome_beats = (player.procs.metronome_beats + 1) % metronome_bar;
    if (player.procs.metronome_beats == 0 && player.timers[Timer::metronome] == 0 && player.hp > 1) {
        --player.hp;
        ++player.procs.metronome_debt;
        player.timers[Timer::metronome] = metronome_rest;
        tick.emit(player, {.kind = EventKind::borrowed, .position = player.position, .amount = 1});
        notice_last_hp(player);
    }
}

void on_dash(Tick& tick, Player& player, Vec2 from) {
    tick.scratch[player.index].dashed_from = from;
    double& sure_crits = player.timers[Timer::sure_crits];
    sure_crits = std::max(sure_crits, player.stat(Stat::dash_crits));
    const double tier = player.stat(Stat::dash_fire);
    const Proc& proc = tick.proc(ProcKind::dash_fire);
    for (int fire = 0; tier > 0 && fire < dash_fires; ++fire) {
        leave_pool(tick, {.source = player.source(DamageKind::dash_fire),
                          .position = lerp(from, player.position, 1.0 * fire / dash_fires),
                          .radius = proc.radius.at(tier) * std::sqrt(player.stat(Stat::size)),
                          .rate = proc.damage.at(tier) * tick.damage(player),
                          .life = proc.time});
    }
}

} // namespace meatslicer::sim
