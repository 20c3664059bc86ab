#pragma once

#include "sim/patterns/shooter.hpp"

#include <variant>

namespace meatslicer::sim {

/// Where a cooldown stands after a tick. `telling` is the one tick on which its tell should begin.
enum class Cooldown : std::uint8_t { running, telling, due };

enum class DashState : std::uint8_t { none, flying, hit_wall };

/// One tick of a boss. To a shooter's patterns it adds what only bosses have: tells, dashes and summons.
struct BossTurn : Shooter {
    BossFight& fight;
    const BossRow& row;

    /// Where the body's centre may be.
    Rect range() const;
    Vec2 beside_body(double angle) const;
    /// Toward the nearest place to the target where the body fits, so that a dash can run along a wall.
    Vec2 toward_reachable_target() const;
    bool is_dashing() const { return fight.dash_left > 0; }

    Cooldown run_down(double& timer) const;
    /// Runs a cooldown that ends in `move`, and begins its tell on the way. Returns true once the move is due.
    bool wait_for(double& timer, BossMove move, double circle = 0);
    void restart_attack_timer() { fight.next_attack = value(row.interval); }

    void emit(EventKind kind, BossMove move = BossMove::fan, double amount = 0);
    void tell(BossMove move, double time, double lane = 0);
    /// Turns toward the player and shows the lane that `dash` will take.
    void tell_dash(const Dash& dash, double time);
    /// Reports an attack, for the view to show and sound.
    void attack(BossMove move) { emit(EventKind::boss_attack, move); }

    void chase(double pace = 1);
    void stand() { body.velocity = {}; }
    /// Stands, and drops any tell, dash or leap.
    void halt();
    /// Says whether it is there.
    bool walk_to_centre(double speed);
    /// Halts and removes every shot and hazard, so that nothing of the last phase can hurt while it changes.
    void begin_phase(int number);
    void start_dash(const Dash& dash, Vec2 direction);
    DashState run_dash();

    void call(const Summons& summons);
    /// Calls them whenever their own cooldown comes due.
    void keep_summoning(const Summons& summons);
};

/// Plays one tick of the mind's state. Each state has an `act(boss, kit, mind, state)`, declared in the namespace of
/// that state, which returns the state for the next tick.
template <class Kit>
void run_state(BossTurn& boss, const Kit& kit, typename Kit::Mind& mind) {
    mind.state = std::visit([&](auto state) { return act(boss, kit, mind, state); }, mind.state);
}

/// For a kit's `check`. `path` is that of the list of minions.
void check_summons(Checker& checker, const Summons& summons, std::string_view path);

} // namespace meatslicer::sim
