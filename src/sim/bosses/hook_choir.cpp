#include "meatslicer/sim/bosses/hook_choir.hpp"

#include "sim/bosses/boss_turn.hpp"
#include "sim/enemies/threats.hpp"

#include <algorithm>

namespace meatslicer::sim {
namespace hook_choir {

namespace {

HostileShot* shot_of(World& world, const HeldHook& hook) {
    const auto found = std::ranges::find(world.hostile_shots, hook.shot, &HostileShot::id);
    return found == world.hostile_shots.end() ? nullptr : &*found;
}

double widest_orbit(const BossTurn& boss, const HookChoirKit& kit) {
    double widest = 0;
    for (const HookRing& ring : kit.rings) {
        widest = std::max(widest, boss.count(ring.count) > 0 ? ring.orbit : 0);
    }
    return widest;
}

void grow_hooks(BossTurn& boss, const HookChoirKit& kit, HookChoirMind& mind) {
    Volley hook;
    hook.look = ShotLook::hook;
    hook.radius = kit.hook_radius;
    hook.speed = kit.throw_speed;
    for (std::size_t ring = 0; ring < kit.rings.size(); ++ring) {
        const int total = boss.count(kit.rings[ring].count);
        for (int index = 0; index < total; ++index) {
            const double angle = core::tau * index / total;
            const Vec2 place = boss.body.position + heading(angle) * kit.rings[ring].orbit;
            HostileShot shot = boss.shot_of(hook, place, core::right_of(heading(angle)));
            shot.held = true;
            mind.hooks.push_back({fire_hostile_shot(boss.tick, shot), static_cast<int>(ring), angle});
        }
    }
}

/// A held hook's velocity is kept along its tangent, ready for the throw.
void carry_hooks(BossTurn& boss, const HookChoirKit& kit, HookChoirMind& mind) {
    const auto* swing = std::get_if<Swinging>(&mind.state);
    const bool swinging = swing != nullptr;
    const double widened = swinging ? std::min(1.0, 1 - (swing->left - dt) / std::max(kit.swing_time, dt)) : 0;
    const Vec2 centre = boss.range().clamp(boss.body.position + boss.body.velocity * dt);
    for (HeldHook& hook : mind.hooks) {
        const HookRing& ring = kit.rings[hook.ring];
        const double sense = ring.backward ? -1 : 1;
        hook.angle =
            core::wrap_angle(hook.angle + sense * boss.value(ring.spin) * (swinging ? kit.swing_spin : 1) * dt);
        if (HostileShot* shot = shot_of(boss.tick.world, hook)) {
            const Vec2 spoke = heading(hook.angle);
            shot->previous = shot->position;
            shot->position = centre + spoke * core::lerp(ring.orbit, kit.swing_orbit, widened);
            shot->velocity = core::right_of(spoke) * (sense * core::length(shot->velocity));
        }
    }
}

void throw_hooks(BossTurn& boss, const HookChoirKit& kit, HookChoirMind& mind) {
    for (const HeldHook& hook : mind.hooks) {
        if (HostileShot* shot = shot_of(boss.tick.world, hook)) {
            shot->held = false;
            shot->homing = boss.value(kit.throw_homing);
        }
    }
    mind.hooks.clear();
    mind.regrowing = std::max(kit.regrow_time, dt);
    boss.attack(BossMove::hooks);
}

} // namespace

State act(BossTurn& boss, const HookChoirKit& kit, HookChoirMind&, Circling) {
    if (!boss.wait_for(boss.fight.next_attack, BossMove::hooks, kit.swing_orbit)) {
        return Circling{};
    }
    boss.restart_attack_timer();
    return Swinging{std::max(kit.swing_time, dt)};
}

State act(BossTurn& boss, const HookChoirKit& kit, HookChoirMind& mind, Swinging swinging) {
    if (!runs_out(swinging.left)) {
        // The cooldown runs on, but the next swing waits for this one to end.
        boss.wait_for(boss.fight.next_attack, BossMove::hooks, kit.swing_orbit);
        return swinging;
    }
    throw_hooks(boss, kit, mind);
    return act(boss, kit, mind, Circling{});
}

} // namespace hook_choir

void HookChoirKit::think(BossTurn& boss, Mind& mind) const {
    boss.chase();
    hook_choir::carry_hooks(boss, *this, mind);
    if (mind.regrowing > 0 && boss.wait_for(mind.regrowing, BossMove::summon, hook_choir::widest_orbit(boss, *this))) {
        hook_choir::grow_hooks(boss, *this, mind);
    }
    run_state(boss, *this, mind);
    if (boss.wait_for(mind.next_fan, BossMove::fan)) {
        mind.next_fan = fan_interval;
        boss.fire(fan);
        boss.attack(BossMove::fan);
    }
}

void HookChoirKit::begin(Enemy&, Mind& mind) const {
    mind.next_fan = first_fan;
}

Forecast HookChoirKit::forecast(const Mind&, BossMove move) const {
    return {.salvos = {move == BossMove::fan ? &fan : nullptr}};
}

bool HookChoirKit::fits(const Mind& mind) const {
    return std::ranges::all_of(mind.hooks,
                               [&](const HeldHook& hook) { return hook.ring >= 0 && hook.ring < std::ssize(rings); });
}

} // namespace meatslicer::sim
