#include "sim/items/procs.hpp"
#include "sim/player/player.hpp"
#include "sim/pressure.hpp"

namespace meatslicer::sim {
namespace {

constexpr double room_block_immunity = 0.5;
constexpr double revival_immunity = 1.5;
constexpr double last_cut_grace = 1;

Event event_for(EventKind kind, const Tick& tick, const Harm& harm, int amount = 0) {
    return {.kind = kind,
            .position = tick.player.position,
            .direction = normalized(tick.player.position - harm.from),
            .amount = 1.0 * amount,
            .enemy = harm.attacker.enemy,
            .boss = harm.attacker.boss,
            .harm = harm.attacker.how};
}

/// Iron Lung, then armor, then Contract's plating.
bool is_stopped(Tick& tick, const Harm& harm) {
    Player& player = tick.player;
    double& immunity = player.timers[Timer::immunity];
    EventKind how = EventKind::blocked;
    if (player.procs.blocks_used < tick.whole_stat(Stat::room_blocks)) {
        ++player.procs.blocks_used;
        immunity = room_block_immunity;
    } else if (tick.random().chance(tick.stat(Stat::armor))) {
        immunity = tick.rules.player.blocked_immunity;
    } else if (player.plating > 0) {
        --player.plating;
        immunity = tick.stat(Stat::hurt_immunity);
        how = EventKind::plating_broke;
    } else {
        return false;
    }
    tick.emit(event_for(how, tick, harm));
    return true;
}

void lose_health(Tick& tick, const Harm& harm) {
    Player& player = tick.player;
    const int amount = std::max(1, harm.amount) + tick.whole_stat(Stat::hurt_penalty);
    const int absorbed = std::min(player.shield, amount);
    player.shield -= absorbed;
    player.hp = std::max(0, player.hp - (amount - absorbed));
    tick.world.log.damage_taken += amount;
    tick.world.log.last_attacker = harm.attacker;
    tick.emit(event_for(amount > absorbed ? EventKind::hurt : EventKind::shield_hit, tick, harm, amount));
    if (absorbed > 0 && player.shield == 0) {
        tick.emit(event_for(EventKind::shield_down, tick, harm));
    }
    if (amount > absorbed) {
        tick.world.visit.flawless = false;
        tick.world.streak = 0;
    }
    relieve_pressure(tick, absorbed == 0 ? amount : 0);
}

void die_or_revive(Tick& tick, const Harm& harm) {
    Player& player = tick.player;
    if (player.procs.revives_used < tick.whole_stat(Stat::revives)) {
        ++player.procs.revives_used;
        player.hp = 1;
        player.timers[Timer::immunity] = revival_immunity;
        tick.emit(event_for(EventKind::revived, tick, harm));
    } else {
        enter_phase(tick.world, Phase::dead);
        tick.emit(event_for(EventKind::died, tick, harm));
    }
}

} // namespace

bool hurt_player(Tick& tick, const Harm& harm) {
    Player& player = tick.player;
    if (tick.world.setup.god || is_immune(player) || player.hp <= 0) {
        return false;
    }
    if (is_stopped(tick, harm)) {
        return true;
    }
    const int hp_before = player.hp;
    lose_health(tick, harm);
    player.timers[Timer::immunity] = tick.stat(Stat::hurt_immunity);
    on_hurt(tick, harm.toucher);
    const Vec2 recoil = normalized(player.position - harm.from, -player.aim) * tick.rules.player.hurt_knockback;
    player.position = slide(tick.world.room(), player.position, recoil, tick.rules.player.radius);
    if (player.hp == 0) {
        die_or_revive(tick, harm);
    }
    if (hp_before > 1) {
        notice_last_hp(tick);
    }
    return true;
}

void notice_last_hp(Tick& tick) {
    Player& player = tick.player;
    if (player.hp == 1 && tick.stat(Stat::last_cut) > 0 && !player.procs.last_cut_used) {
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

void heal(Tick& tick, int amount) {
    if (const int gained = restore_hp(tick.player, amount); gained > 0) {
        tick.emit_thinned({.kind = EventKind::healed, .position = tick.player.position, .amount = 1.0 * gained});
    }
}

} // namespace meatslicer::sim
