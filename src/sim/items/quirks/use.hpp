#pragma once

#include "meatslicer/sim/quirks/quirks.hpp"
#include "sim/enemies/enemies.hpp"
#include "sim/items/quirks/hooks.hpp"

namespace meatslicer::sim::quirks {

/// One player's quirk in one tick: its figures, and the verbs that quirks are written in. It is false when the player
/// does not know the quirk. Its `damage` has grown with the floor and with the player's firepower.
class Use : public QuirkFigures {
public:
    Use(Tick& in, Player& by, Quirk which) : tick(in), player(by), quirk(which) {
        if (knows(player, quirk)) {
            read_figures();
        }
    }

    explicit operator bool() const { return knows(player, quirk); }
    /// Another of the same player's.
    Use also(Quirk other) const { return {tick, player, other}; }

    bool is_rested() const { return *this && player.quirks.rests[quirk] == 0; }
    /// True when it is known and rested, and then its rest begins.
    bool claim() const;
    double& store() const { return player.quirks.stores[quirk]; }
    /// Adds a tick to its store, up to its `time`, and says whether that has just filled it.
    bool build_up() const;

    void show(Vec2 at, Vec2 target) const;
    void show(Vec2 at) const { show(at, at); }

    Source source(DamageKind kind = DamageKind::quirk) const { return {kind, {}, player.index, quirk}; }
    Enemy& enemy(int index) const { return tick.world.enemies[index]; }
    /// Within its radius; -1 for nobody.
    int nearest(Vec2 point) const { return tick.crowd.nearest(point, radius); }
    /// Those whom a band of its radius touches.
    EnemySet along(Vec2 from, Vec2 to) const;

    /// With the player's on-hit procs.
    void cut(int index, Vec2 direction) const;
    /// Without them.
    void hurt(int index, double amount, Vec2 direction = {}) const;
    /// Hurts all within its radius, and is seen. It leaves barrels alone, since the player did not aim it.
    void burst(Vec2 at) const;
    /// Throws an enemy at its `speed`, and stuns it for its `time`.
    void fling(int index, Vec2 direction) const;
    void stun(int index) const;

    /// A small shot at its `speed`, which ends at its first hit.
    void dart(Vec2 from, Vec2 direction, bool seeks = false) const;
    /// `count` of them, all round.
    void ring_of_darts(Vec2 from, bool seeks = false) const;
    /// A whole volley of a weapon, as if the player stood there. `power` is the damage of each attack.
    void fire(WeaponRef weapon, Vec2 from, Vec2 at, double power) const;
    /// Takes up to `most` hostile shots out of the air, and returns how many.
    int swallow_shots(const Circle& area, int most = max_hostile_shots) const;

    /// Fills in the quirk and the owner. With `most` of them in the room already, the oldest goes.
    void place(Gadget gadget, int most) const;

    Tick& tick;
    Player& player;
    Quirk quirk;

private:
    void read_figures();
};

inline bool is_fight_on(const Tick& tick) {
    return !tick.crowd.everyone().empty();
}

/// The place of one who can be hit, or -1.
int index_in_crowd(const Tick& tick, EntityId id);
/// Who scores highest; -1 for nobody.
template <class Score>
int best_of(EnemySet candidates, Score score) {
    int best = -1;
    for (const int index : candidates) {
        best = best < 0 || score(index) > score(best) ? index : best;
    }
    return best;
}

/// Moves it straight, and says whether it is within `gap` of the goal.
bool approach(Gadget& gadget, Vec2 goal, double speed, double gap = 0);
/// What one attack of a weapon deals in this player's hands.
double power_of(const Use& use, WeaponRef weapon);
/// Enemies and their shots keep this share of their pace for one more tick.
void slow_the_room(const Use& use);

/// `place` is its number among all of its player's familiars.
void run_familiar(const Use& use, Gadget& familiar, int place);
void run_crow(const Use& use, Gadget& crow, int place);
void run_gadgets(Tick& tick);
/// Tosses a gadget onto the floor, its radius away from the player.
void drop_nearby(const Use& use, Vec2 direction, int most);
/// Sends a carcass skidding.
void bowl(const Use& use, Vec2 from, Vec2 direction);
void trail_wire(const Use& use);
void run_dash(Tick& tick, Player& player, const Input& input);
void run_stances(Tick& tick, Player& player);
void run_form(Tick& tick, Player& player);
/// Hangs a shot on the Lazy Susan, and gives an attack that has no shots one for the flight quirks to work on.
void launch_flights(Tick& tick, Player& player, const Attack& attack);

} // namespace meatslicer::sim::quirks
