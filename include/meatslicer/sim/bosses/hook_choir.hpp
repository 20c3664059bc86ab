#pragma once

#include "meatslicer/sim/bosses/kit.hpp"

// Hook Choir carries rings of hooks, swings them wide, throws them and grows more.
namespace meatslicer::sim {

namespace hook_choir {

/// The hooks keep to their rings.
struct Circling {};

/// The rings widen, and the hooks are thrown at the end.
struct Swinging {
    double left = 0;
    MEATSLICER_FIELDS(left)
};

using State = std::variant<Circling, Swinging>;

} // namespace hook_choir

struct HeldHook {
    EntityId shot = 0;
    int ring = 0;
    double angle = 0;
    MEATSLICER_FIELDS(shot, ring, angle)
};

struct HookChoirMind {
    static constexpr std::string_view variant_name = "hook_choir";
    hook_choir::State state;
    std::vector<HeldHook> hooks;
    /// The time until new hooks grow, or zero if none are due. Like `next_fan`, it runs in either state.
    double regrowing = dt;
    double next_fan = 0;
    MEATSLICER_FIELDS(state, hooks, regrowing, next_fan)
};

struct HookRing {
    Figure count;
    double orbit = 0;
    Figure spin;
    bool backward = false;
    MEATSLICER_FIELDS(count, orbit, spin, backward)
};

struct HookChoirKit : BasicKit<HookChoirMind> {
    std::vector<HookRing> rings;
    double hook_radius = 0;
    double swing_time = 0;
    double swing_orbit = 0;
    double swing_spin = 1;
    double throw_speed = 0;
    Figure throw_homing;
    double regrow_time = 0;
    double first_fan = 0;
    double fan_interval = 0;
    Salvo fan;
    MEATSLICER_FIELDS(rings, hook_radius, swing_time, swing_orbit, swing_spin, throw_speed, throw_homing, regrow_time,
                      first_fan, fan_interval, fan)

    void think(BossTurn& boss, Mind& mind) const;
    void begin(Enemy& body, Mind& mind) const;
    Forecast forecast(const Mind& mind, BossMove move) const;
    bool fits(const Mind& mind) const;
};

} // namespace meatslicer::sim
