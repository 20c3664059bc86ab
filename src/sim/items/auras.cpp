#include "sim/combat/damage.hpp"
#include "sim/items/procs.hpp"

namespace meatslicer::sim {
namespace {

constexpr double knife_radius = 12;
constexpr double blade_radius = 14;
constexpr double storm_rest = 0.3;

Vec2 on_ring(const Player& player, double radius, double angle, int index, int count) {
    return player.position + heading(angle + core::tau * index / std::max(1, count)) * radius;
}

/// A circling blade cuts each enemy at most once in `rest`.
void cut(Tick& tick, const Player& player, const Circle& blade, Blow blow, double Enemy::*cooldown, double rest) {
    for (const int index : tick.crowd.within(blade.centre, blade.radius)) {
        Enemy& enemy = tick.world.enemies[index];
        if (enemy.*cooldown == 0) {
            enemy.*cooldown = rest;
            blow.direction = enemy.position - player.position;
            strike(tick, index, blow);
        }
    }
}

void spin_orbitals(Tick& tick, Player& player) {
    const int count = orbital_count(player);
    if (count == 0) {
        return;
    }
    const Proc& proc = tick.proc(ProcKind::orbital);
    double& angle = player.procs.orbit_angle;
    // Fast knives move in short hops, so that they cannot jump over anyone.
    constexpr double longest_hop = 0.3;
    const double turn = std::min(core::tau, proc.speed * player.stat(Stat::orbital_speed) * dt);
    const int hops = 1 + static_cast<int>(turn / longest_hop);
    const Blow blow{proc.damage.base * tick.damage(player) * player.stat(Stat::orbital_damage),
                    player.source(DamageKind::orbital),
                    {},
                    true};
    for (int hop = 0; hop < hops; ++hop) {
        angle = core::wrap_angle(angle + turn / hops);
        for (int knife = 0; knife < count; ++knife) {
            cut(tick, player, orbital_knife(player, tick.content, knife), blow, &Enemy::orbital_cooldown, proc.time);
        }
    }
}

void spin_storm(Tick& tick, Player& player) {
    const int count = storm_blade_count(player, tick.content);
    if (count == 0) {
        return;
    }
    ProcState& procs = player.procs;
    const ActiveRow& storm = tick.content[procs.storm];
    procs.storm_angle = core::wrap_angle(procs.storm_angle + storm.speed * dt);
    for (int blade = 0; blade < count; ++blade) {
        cut(tick, player, storm_blade(player, tick.content, blade),
            {storm.damage * tick.damage(player), player.source(DamageKind::cleaver_storm)}, &Enemy::storm_cooldown,
            storm_rest);
    }
}

struct Aura {
    Stat stat;
    ProcKind proc;
    Timer timer;
    DamageKind kind;
};

void pulse(Tick& tick, Player& player, const Aura& aura, double size) {
    const double tier = player.stat(aura.stat);
    if (tier <= 0 || player.timers[aura.timer] > 0) {
        return;
    }
    const Proc& proc = tick.proc(aura.proc);
    const Circle area{player.position, proc.radius.at(tier) * size};
    player.timers[aura.timer] = proc.time;
    if (hit_enemies(tick, area, {proc.damage.at(tier) * tick.damage(player), player.source(aura.kind)})) {
        tick.emit(player,
                  {.kind = EventKind::blast, .position = area.centre, .radius = area.radius, .damage_kind = aura.kind});
    }
}

} // namespace

int orbital_count(const Player& player) {
    return static_cast<int>(player.stat(Stat::orbitals));
}

Circle orbital_knife(const Player& player, const Content& content, int index) {
    const double orbit = content.rules.procs[ProcKind::orbital].radius.base;
    return {on_ring(player, orbit, player.procs.orbit_angle, index, orbital_count(player)), knife_radius};
}

int storm_blade_count(const Player& player, const Content& content) {
    return player.timers[Timer::storm] > 0 && player.procs.storm ? content[player.procs.storm].count : 0;
}

Circle storm_blade(const Player& player, const Content& content, int index) {
    const ActiveRow& storm = content[player.procs.storm];
    return {on_ring(player, storm.radius, player.procs.storm_angle, index, storm.count), blade_radius};
}

void run_auras(Tick& tick, Player& player) {
    spin_orbitals(tick, player);
    spin_storm(tick, player);
    pulse(tick, player, {Stat::thresher, ProcKind::thresher, Timer::thresher, DamageKind::thresher},
          std::sqrt(player.stat(Stat::size)));
    pulse(tick, player, {Stat::grinder_aura, ProcKind::grinder_aura, Timer::grinder_aura, DamageKind::grinder_aura}, 1);
}

} // namespace meatslicer::sim
