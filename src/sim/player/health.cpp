#include "sim/combat/damage.hpp"
#include "sim/items/procs.hpp"
#include "sim/items/quirks/hooks.hpp"
#include "sim/modes/mode.hpp"
#include "sim/player/player.hpp"
#include "sim/pressure.hpp"

namespace meatslicer::sim {
namespace {

constexpr double room_block_immunity = 0.5;
constexpr double last_cut_grace = 1;

Event event_for(EventKind kind, const Player& player, const Harm& harm, int amount = 0) {
    return {.kind = kind,
            .position = player.position,
            .direction = normalized(player.position - harm.from),
            .amount = 1.0 * amount,
            .enemy = harm.attacker.enemy,
            .boss = harm.attacker.boss,
            .harm = harm.attacker.how};
}

/// Tries Iron Lung, then armor, whatever the mode lends and then quirks, and says whether one of them stopped it.
bool try_to_block(Tick& tick, Player& player, const Harm& harm) {
    double& immunity = player.timers[Timer::immunity];
    EventKind how = EventKind::blocked;
    if (player.procs.blocks_used < player.whole_stat(Stat::room_blocks)) {
        ++player.procs.blocks_used;
        immunity = room_block_immunity;
    } else if (tick.random().chance(player.stat(Stat::armor))) {
        immunity = tick.rules.player.blocked_immunity;
    } else if (tick.mode.absorb_hit(tick, player)) {
        immunity = player.stat(Stat::hurt_immunity);
        how = EventKind::plating_broke;
    } else if (quirks_take_hit(tick, player)) {
        immunity = player.stat(Stat::hurt_immunity);
    } else {
        return false;
    }
    tick.emit(player, event_for(how, player, harm));
    return true;
}

void lose_health(Tick& tick, Player& player, const Harm& harm, int amount) {
    const int absorbed = std::min(player.shield, amount);
    player.shield -= absorbed;
    player.hp = std::max(0, player.hp - (amount - absorbed));
    tick.world.log.damage_taken += amount;
    player.contribution.damage_taken += tick.world.is_shared() ? amount : 0;
    tick.world.log.last_attacker = harm.attacker;
    tick.emit(player, event_for(amount > absorbed ? EventKind::hurt : EventKind::shield_hit, player, harm, amount));
    if (absorbed > 0 && player.shield == 0) {
        tick.emit(player, event_for(EventKind::shield_down, player, harm));
    }
    if (amount > absorbed) {
        tick.world.visit.flawless = false;
        tick.world.streak = 0;
    }
    relieve_pressure(tick, player, absorbed == 0 ? amount : 0);
}

int cost_of(const Tick& tick, const Player& player, const Harm& harm) {
    const ModeRow& mode = mode_of(tick.world, tick.content);
    const int cost = std::max(1, harm.amount) + player.whole_stat(Stat::hurt_penalty);
    const bool is_overtime = mode.final_floor > 0 && tick.world.floor > mode.final_floor;
    return mode.dearest_hit > 0 && !is_overtime ? std::min(cost, mode.dearest_hit) : cost;
}

void die_or_revive(Tick& tick, Player& player, const Harm& harm) {
    if (player.procs.revives_used < player.whole_stat(Stat::revives)) {
        ++player.procs.revives_used;
        player.hp = 1;
        player.timers[Timer::immunity] = revival_immunity;
        tick.emit(player, event_for(EventKind::revived, player, harm));
        return;
    }
    player.contribution.falls += tick.world.is_shared() ? 1 : 0;
    const bool is_last = std::ranges::none_of(tick.world.players, &Player::is_standing);
    tick.emit(player, event_for(is_last ? EventKind::died : EventKind::fell, player, harm));
}

} // namespace

double wound_player(Tick& tick, Player& player, const Harm& harm) {
    if (tick.world.setup.god || is_immune(tick.world, tick.content, player) || !player.is_standing()) {
        return 0;
    }
    const int amount = cost_of(tick, player, harm);
    if (try_to_block(tick, player, harm)) {
        return amount;
    }
    const int hp_before = player.hp;
    lose_health(tick, player, harm, amount);
    player.timers[Timer::immunity] = player.stat(Stat::hurt_immunity);
    on_hurt(tick, player, harm.toucher);
    const Vec2 recoil = normalized(player.position - harm.from, -player.aim) * tick.rules.player.hurt_knockback;
    player.position = slide(tick.world.room(), player.position, recoil, tick.rules.player.radius);
    if (player.hp == 0) {
        die_or_revive(tick, player, harm);
    }
    if (hp_before > 1) {
        notice_last_hp(player);
    }
    return amount;
}

void notice_last_hp(Player& player) {
    if (player.hp == 1 && player.stat(Stat::last_cut) > 0 && !player.procs.last_cut_used) {
        player.procs.last_cut_used = true;
        player.timers[Timer::immunity] += last_cut_grace;
    }
}

int restore_hp(Player& player, int amount) {
    if (player.hp <= 0 || amount <= 0) {
        return 0;
    }
    const int healed = std::clamp(player.max_hp - player.hp, 0, amount);
    const int shielded = std::min(amount - healed, overshield_room(player));
    player.hp += healed;
    player.shield += shielded;
    return healed + shielded;
}

int overshield_room(const Player& player) {
    const int extra = static_cast<int>(player.stats[Stat::overshield]);
    return extra > 0 ? std::max(0, static_cast<int>(player.stats[Stat::max_shield]) + extra - player.shield) : 0;
}

void heal(Tick& tick, Player& player, int amount) {
    if (const int gained = restore_hp(player, amount); gained > 0) {
        tick.emit_thinned(player, {.kind = EventKind::healed, .position = player.position, .amount = 1.0 * gained});
    }
}

} // namespace meatslicer::sim
