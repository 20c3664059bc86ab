#include "meatslicer/sim/step.hpp"

#include "sim/combat/damage.hpp"
#include "sim/enemies/enemies.hpp"
#include "sim/enemies/threats.hpp"
#include "sim/floor/machinery.hpp"
#include "sim/floor/rooms.hpp"
#include "sim/items/procs.hpp"
#include "sim/modes/boss_fights.hpp"
#include "sim/pickups/drops.hpp"
#include "sim/player/player.hpp"
#include "sim/pressure.hpp"
#include "sim/run.hpp"
#include "sim/weapons/weapons.hpp"

namespace meatslicer::sim {
namespace {

void press_buttons(Tick& tick, const Input& input) {
    if (input.swap) {
        swap_weapon(tick);
    }
    if (input.use) {
        use_active(tick);
    }
    if (input.search) {
        reveal_secrets(tick, {tick.player.position, tick.rules.contract.search_reach});
    }
}

void fight(Tick& tick, const Input& input) {
    run_timers(tick);
    move_player(tick, input);
    move_enemies(tick);

    press_buttons(tick, input);
    pull_trigger(tick);
    move_lobs(tick);
    move_shots(tick);
    run_traps(tick);
    run_auras(tick);
    move_shards(tick);
    run_pools(tick);
    run_afflictions(tick);

    run_machinery(tick);
    touch_player(tick);
    move_hostile_shots(tick);
    run_hazards(tick);

    resolve_deaths(tick);
    bury_dead(tick);
    bring_in_spawns(tick);
    enforce_limits(tick.world);
}

void play(Tick& tick, const Input& input) {
    ++tick.world.play_ticks;
    tick.world.visit.time += dt;
    fight(tick, input);
    sample_run(tick.world);
    if (tick.world.phase == Phase::dead) {
        return;
    }
    run_waves(tick);
    resupply_boss_fight(tick);
    decay_pressure(tick);
    declare_victory_if_due(tick);
    if (tick.world.phase == Phase::victory) {
        return;
    }
    run_pickups(tick);
    if (!awaits_victory(tick.world)) {
        take_doors(tick, input);
        open_draft_if_owed(tick, input);
    }
}

/// Gives every list its full room at once, so that a fight never waits on the allocator. A copied or loaded world has
/// none.
void make_room(World& world, Events& events) {
    constexpr std::size_t usual_pickups = 256;
    constexpr std::size_t usual_memories = 32;
    constexpr std::size_t usual_events = 512;
    events.reserve(usual_events);
    world.enemies.reserve(max_enemies);
    world.shots.reserve(max_shots);
    world.shards.reserve(max_shots);
    world.lobs.reserve(max_lobs);
    world.traps.reserve(max_traps);
    world.pools.reserve(max_pools);
    world.hostile_shots.reserve(max_hostile_shots);
    world.hazards.reserve(max_hazards);
    world.room().pickups.reserve(usual_pickups);
    world.player.procs.recent_kills.reserve(usual_memories);
    world.player.procs.recent_hurts.reserve(usual_memories);
}

} // namespace

void step(World& world, const Content& content, const Input& input, Events& events) {
    events.clear();
    make_room(world, events);
    ++world.tick;
    world.phase_time += dt;
    Tick tick(world, content, events);
    switch (world.phase) {
    case Phase::playing: play(tick, input); break;
    case Phase::draft: run_draft(tick, input); break;
    case Phase::victory: offer_overtime(tick, input); break;
    case Phase::dead:
    case Phase::retired: break;
    }
}

} // namespace meatslicer::sim
