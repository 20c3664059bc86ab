#include "meatslicer/sim/step.hpp"

#include "sim/camera.hpp"
#include "sim/modes/mode.hpp"
#include "sim/party/party.hpp"
#include "sim/player/player.hpp"
#include "sim/run.hpp"

namespace meatslicer::sim {
namespace {

void play(Tick& tick, const Inputs& inputs) {
    ++tick.world.play_ticks;
    tick.world.visit.time += dt;
    tick.mode.play(tick, inputs);
    keep_together(tick);
    follow_players(tick.world);
    keep_ghosts_in_view(tick.world);
}

/// Gives every list its full capacity at once, so that a fight never waits on the allocator. A copied or loaded world
/// has none.
void reserve_lists(World& world, Events& events) {
    constexpr std::size_t usual_pickups = 256;
    constexpr std::size_t usual_memories = 32;
    constexpr std::size_t usual_events = 512;
    events.reserve(usual_events);
    world.enemies.reserve(max_enemies);
    world.lobs.reserve(max_lobs);
    // These four run over their limits until the end of the tick.
    world.shots.reserve(2 * max_shots);
    world.shards.reserve(2 * max_shots);
    world.traps.reserve(2 * max_traps);
    world.pools.reserve(4 * max_pools);
    world.gadgets.reserve(max_gadgets);
    world.hostile_shots.reserve(max_hostile_shots);
    world.hazards.reserve(max_hazards);
    world.stampedes.reserve(max_stampedes);
    world.machine_strokes.reserve(max_machine_strokes);
    world.mines.reserve(max_mines);
    world.remains.reserve(max_remains);
    world.grease.patches.reserve(max_patches);
    world.room().pickups.reserve(usual_pickups);
    world.log.by_weapon.reserve(usual_memories);
    for (Player& player : world.players) {
        player.procs.recent_kills.reserve(usual_memories);
        player.procs.recent_hurts.reserve(usual_memories);
    }
}

} // namespace

void step(World& world, const Content& content, const Inputs& inputs, Events& events) {
    events.clear();
    reserve_lists(world, events);
    ++world.tick;
    world.phase_time += dt;
    change_party(world, content, inputs, events);
    Tick tick(world, content, events);
    switch (world.phase) {
    case Phase::playing: play(tick, inputs); break;
    case Phase::draft: run_drafts(tick, inputs); break;
    case Phase::victory: offer_overtime(tick, inputs); break;
    case Phase::dead:
    case Phase::retired: break;
    }
}

} // namespace meatslicer::sim
