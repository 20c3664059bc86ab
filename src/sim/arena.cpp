#include "sim/arena.hpp"

#include "sim/bodies/bodies.hpp"
#include "sim/bosses/boss_fights.hpp"
#include "sim/combat/damage.hpp"
#include "sim/enemies/enemies.hpp"
#include "sim/enemies/leavings.hpp"
#include "sim/enemies/threats.hpp"
#include "sim/floor/machinery.hpp"
#include "sim/floor/rooms.hpp"
#include "sim/guns/guns.hpp"
#include "sim/items/procs.hpp"
#include "sim/items/quirks/hooks.hpp"
#include "sim/modes/mode.hpp"
#include "sim/party/party.hpp"
#include "sim/pickups/drops.hpp"
#include "sim/player/player.hpp"
#include "sim/pressure.hpp"
#include "sim/run.hpp"
#include "sim/weapons/tricks.hpp"
#include "sim/zones/hooks.hpp"

namespace meatslicer::sim {
namespace {

void press_buttons(Tick& tick, Player& player, const Input& input) {
    if (keeps_guns(player)) {
        handle_guns(tick, player, input);
    } else if (input.swap) {
        swap_weapon(tick, player);
    }
    if (input.use) {
        use_active(tick, player);
    }
    Input unspent = input;
    unspent.search = input.search && !try_to_raise_ghost(tick, player);
    tick.mode.press_buttons(tick, player, unspent);
}

void fight(Tick& tick, const Inputs& inputs) {
    move_ghosts(tick, inputs);
    // Bodies go first, so that walkers end the tick clear of them.
    move_bodies(tick);
    move_by_rule(tick);
    for (Player* player : tick.players) {
        run_timers(*player);
        move_player(tick, *player, inputs[player->index]);
        handle_weapon(tick, *player);
    }
    move_enemies(tick);

    for (Player* player : tick.players) {
        press_buttons(tick, *player, inputs[player->index]);
        pull_trigger(tick, *player);
    }
    let_ghosts_wail(tick, inputs);
    run_quirks(tick, inputs);
    move_lobs(tick);
    steer_flights(tick);
    move_shots(tick);
    run_traps(tick);
    for (Player* player : tick.players) {
        run_auras(tick, *player);
    }
    move_shards(tick);
    run_pools(tick);
    run_afflictions(tick);
    run_machinery(tick);
    fight_by_rule(tick);
    run_leavings(tick);
    shoulder_breakables(tick);
    burn_fuses(tick);
    remove_broken_bodies(tick);

    touch_players(tick);
    move_hostile_shots(tick);
    run_hazards(tick);

    resolve_deaths(tick);
    remove_dead(tick);
    bring_in_spawns(tick);
    enforce_limits(tick.world);
}

} // namespace

void play_arena(Tick& tick, const Inputs& inputs) {
    fight(tick, inputs);
    end_if_lost(tick);
    sample_run(tick.world);
    if (tick.world.phase == Phase::dead) {
        return;
    }
    run_waves(tick);
    resupply_boss_fight(tick);
    decay_pressure(tick);
    end_if_won(tick);
    if (tick.world.phase == Phase::victory) {
        return;
    }
    run_departure(tick);
    run_pickups(tick);
    if (!awaits_victory(tick.world)) {
        take_doors(tick, inputs);
        open_drafts_if_owed(tick, inputs);
    }
}

} // namespace meatslicer::sim
