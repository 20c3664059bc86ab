#include "sim/items/procs.hpp"
#include "sim/player/player.hpp"

namespace meatslicer::sim {
namespace {

/// A descent mends a quarter of the shields, rounded up to whole hearts.
int shield_mended(int max_shield) {
    return 2 * ((max_shield + 7) / 8);
}

} // namespace

void on_room_entered(Player& player) {
    player.procs.blocks_used = 0;
    player.procs.metronome_beats = 0;
}

void on_room_cleared(Tick& tick, Player& player) {
    const bool was_boss = tick.world.room().type == RoomType::boss;
    const int debt = std::exchange(player.procs.metronome_debt, 0);
    if (tick.world.visit.flawless) {
        heal(tick, player, debt);
    }
    if (!was_boss) {
        const bool knit = tick.world.drops.chance(player.stat(Stat::room_heal_chance));
        heal(tick, player, player.whole_stat(Stat::room_heal) + (knit ? 1 : 0));
    }
    charge_active(tick, player, was_boss ? 2 : 1);
}

void on_floor_began(Player& player) {
    const int max_shield = player.whole_stat(Stat::max_shield);
    player.shield = std::max(player.shield, std::min(max_shield, player.shield + shield_mended(max_shield)));
    player.procs.revives_used = 0;
    player.procs.last_cut_used = false;
}

} // namespace meatslicer::sim
