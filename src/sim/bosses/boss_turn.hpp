#pragma once

#include "meatslicer/sim/queries.hpp"
#include "sim/tick.hpp"

namespace meatslicer::sim {

/// Where a cooldown stands after a tick. `telling` is the one tick on which its tell should begin.
enum class Cooldown : std::uint8_t { running, telling, due };

enum class DashState : std::uint8_t { none, flying, hit_wall };

/// Runs a timer that may be idle, and says whether this tick was its last.
inline bool ends_now(double& timer) {
    return timer > 0 && runs_out(timer);
}

Spread spread_of(const Volley& volley, const BossFight& fight);

/// Whether Gore Crown's coming attack, if it is a ring, brings a second.
inline bool doubles_ring(const GoreCrownMind& mind) {
    return (mind.attacks + 1) % 3 == 0;
}

/// One tick of a boss: who it is, and the patterns that all of them attack with.
struct BossTurn {
    Tick& tick;
    Enemy& body;
    BossFight& fight;
    const BossRow& row;
    const Player& target = tick.target_of(body);

    double value(const Figure& figure) const;
    int count(const Figure& figure) const;
    bool has_reached(const Salvo& salvo) const;
    Vec2 toward_target() const;
    /// Where the body's centre may be.
    Rect range() const;

    Cooldown run_down(double& timer) const;
    /// Runs a cooldown that ends in `move`, telling of it on the way. True once it is due.
    bool comes_due(double& timer, BossMove move, double circle = 0);
    void restart_attack_timer() { fight.next_attack = value(row.interval); }

    void emit(EventKind kind, BossMove move = BossMove::fan, double amount = 0);
    void tell(BossMove move, double time, double lane = 0);
    /// Turns toward the player and shows the lane that `dash` will take.
    void tell_dash(const Dash& dash, double time);
    void attack(BossMove move) { emit(EventKind::boss_attack, move); }

    void chase(double pace = 1);
    void stand() { body.velocity = {}; }
    void start_dash(const Dash& dash, Vec2 direction);
    DashState run_dash();

    HostileShot shot_of(const Volley& volley, Vec2 from, Vec2 direction) const;
    /// Fans are centred on `aim`. Rings share one random turn, so that their gaps line up.
    /// Rings start at `ring_turn`, so that two salvos can interleave.
    void fire(const Salvo& salvo, Vec2 aim, double ring_turn);
    void fire(const Salvo& salvo, Vec2 aim) { fire(salvo, aim, tick.random().between(0, core::tau)); }
    void fire(const Salvo& salvo) { fire(salvo, toward_target()); }
    Hazard mark_at(const Marks& marks, Vec2 position) const;
    void place(const Marks& marks, Vec2 position);
    void scatter_around_target(const Marks& marks, int count);
    /// Evenly spaced, the first at `angle`. `sense` is 1 or -1.
    void sweep(const Beams& beams, double angle, double sense);
    void call(const Summons& summons);
    /// Calls them whenever their own cooldown comes due.
    void keep_summoning(const Summons& summons);
    Vec2 beside_body(double angle) const;
};

void think(BossTurn& boss, const BoneSawKit& kit, BoneSawMind& mind);
void think(BossTurn& boss, const GoreCrownKit& kit, GoreCrownMind& mind);
void think(BossTurn& boss, const KnifeFloorCrawlKit& kit, KnifeFloorCrawlMind& mind);
void think(BossTurn& boss, const VealMotherKit& kit, VealMotherMind& mind);
void think(BossTurn& boss, const FlenserKit& kit, FlenserMind& mind);
void think(BossTurn& boss, const HookChoirKit& kit, HookChoirMind& mind);
void think(BossTurn& boss, const PlateFatherKit& kit, PlateFatherMind& mind);
void think(BossTurn& boss, const AugerPrimeKit& kit, AugerPrimeMind& mind);
void think(BossTurn& boss, const ScaldKit& kit, ScaldMind& mind);
void think(BossTurn& boss, const ForemanKit& kit, ForemanMind& mind);

} // namespace meatslicer::sim
