#pragma once

#include "sim/tick.hpp"
#include "sim/validity/checker.hpp"

namespace meatslicer::sim {

/// What a floor is made from.
struct FloorOrder {
    const Content& content;
    const ModeRow& mode;
    int floor;
    Random& random;
    ModeState& state;
    ZoneRef zone;
    std::uint64_t seed = 0;
};

/// Where one mode differs from another. A mode has no members: what it remembers is in `World::mode`.
class Mode {
public:
    virtual ModeState fresh_state() const { return {}; }

    /// One tick of play. By default, the arena's.
    virtual void play(Tick& tick, const Inputs& inputs) const;
    /// Within the arena's tick: the buttons that only this mode has.
    virtual void press_buttons(Tick&, Player&, const Input&) const {}

    /// The rooms, their types and their doors.
    virtual std::vector<Room> lay_out(const FloorOrder& order) const = 0;
    /// Props and bodies, once the rooms have shapes.
    virtual void fit_out(const FloorOrder&, std::vector<Room>&) const {}
    /// What the current room holds when it is first entered.
    virtual void stock(Tick& tick) const = 0;
    /// Each time that the players come into a room, once it is stocked.
    virtual void welcome(Tick&, bool /*first_time*/) const {}
    /// Keeps a room with no enemies in it from being cleared.
    virtual bool keeps_doors_shut(const Tick&) const { return false; }
    /// What the current room yields when it is cleared.
    virtual void reward(Tick& tick) const = 0;
    /// In each wave of the current room.
    virtual int least_elites(const Tick&) const { return 0; }

    /// Besides the usual loot.
    virtual void drop_for_kill(Tick&, const Enemy&) const {}
    /// Gives the players money that was lost at this place. By default it goes straight into the purse.
    virtual void spill_purse(Tick& tick, Vec2, int amount) const { tick.world.purse += amount; }
    // For the kinds of pickup that the mode has added.
    virtual bool has_use_for(const World&, const Content&, const Player&, const Pickup&) const { return true; }
    virtual void take(Tick&, Player&, const Pickup&) const {}
    /// A player has bought something, or been refused it.
    virtual void trade(Tick&, const Player&, const Pickup&, bool /*bought*/) const {}
    /// For goods on sale that have just been changed.
    virtual int price_of(const Tick&, const Pickup& goods) const { return goods.price; }

    virtual Boons boons(const World&, const Content&, const Player&) const { return {}; }
    /// Spends something of the mode's on a hit that nothing else has stopped. False when there is nothing.
    virtual bool absorb_hit(Tick&, Player&) const { return false; }

    /// By default, once the final floor's boss is dead.
    virtual bool is_won(const Tick& tick) const;
    /// By default, once every player has fallen.
    virtual bool is_lost(const Tick& tick) const;

    /// Its own figures in the tables, and its own state in a world.
    virtual void check_tables(Checker&, const Content&) const {}
    /// What is safe to run but cannot be played, which is too slow to look for in any tables but a mod's.
    virtual void check_slips(Checker&, const Content&) const {}
    virtual void check_state(Checker&, const World&, const Content&) const {}

protected:
    ~Mode() = default;
};

const Mode& hooks_of(Plan plan);

inline const Mode& hooks_of(const ModeRow& mode) {
    return hooks_of(mode.plan);
}

} // namespace meatslicer::sim
