#pragma once

#include "support/fight.hpp"

namespace meatslicer::test::arsenal {

using core::Vec2;
using sim::DamageKind;
using sim::EventKind;
using sim::PickupKind;
using sim::Stat;

/// How far a push of one pixel a second carries an enemy, which keeps 82% of its velocity each tick.
inline constexpr double glide = sim::dt / 0.18;

/// A fight in which nothing crits, so that figures come out exact. Places are given from where the player stands.
class Trial : public Fight {
public:
    explicit Trial(const FightSetup& setup = {}, const sim::Content& content = stock());

    sim::Player& player() { return world.players[0]; }
    double& stat(Stat which) { return world.players[0].stats[which]; }

    void aim_at(double right, double down = 0);
    /// From now on the enemies move only when pushed.
    void halt_enemies();
    /// One pull. A beam is charged in full first.
    void attack();
    /// Runs one tick with the active's button pressed.
    void use_active();
    /// Runs until nothing of the player's is in the air.
    void settle();
    /// Holds the trigger for a while. Returns the pulls a second.
    double pull_rate(double seconds);
    /// Runs one tick with a hostile shot on top of the player, or past any immunity for `take_hit`.
    void be_shot();
    void take_hit();
    /// Lays a pickup at the player's feet and runs one tick.
    void collect(sim::Pickup pickup);
    /// Ends the fight as a room of this type.
    void clear_room(sim::RoomType type = sim::RoomType::combat);

    /// The hits of one kind, in order. Only the kinds that can crit are reported.
    std::vector<double> hits(DamageKind kind = DamageKind::weapon) const;
    /// All the damage of a kind that is not credited to a weapon.
    double dealt(DamageKind kind) const { return world.log.by_kind[kind].damage; }
    /// How far an enemy has moved since the start.
    Vec2 shift(int index = 0);

private:
    std::vector<sim::Enemy> at_start_ = world.enemies;
};

/// A tough Shambler that is not pinned.
inline Foe walker(double right, double down = 0) {
    return {.at = middle + Vec2{right, down}, .hp = 1e6};
}

/// The greatest figure between `low` and `high` for which something holds, to within a twentieth.
double furthest(double low, double high, const std::function<bool(double)>& holds);

/// Measures a stat by what it does in a fight, in the design's own unit, for a player with these items and perks.
double gauge(Stat stat, const FightSetup& build);
/// How far `gauge` may be from the true figure, by sampling or by whole ticks.
double gauge_margin(Stat stat);
/// Hits of 1 damage that the player can take, armor aside.
int hits_to_fall(const FightSetup& build);

} // namespace meatslicer::test::arsenal
