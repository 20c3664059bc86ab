#pragma once

#include "meatslicer/sim/modes/contract/surprises.hpp"
#include "sim/tick.hpp"

#include <span>

namespace meatslicer::sim::contract {

/// Where a station stands, from the middle of the room.
struct Footing {
    Vec2 offset;
    double radius = 0;
};

/// An event as it is asked about.
struct Enquiry {
    const World& world;
    const Content& content;
    const Encounter& encounter;
    const EncounterRow& row;
    const Player& player;
    int station;
};

/// An event during one tick, with the moves that its kinds share.
struct Proceedings {
    Tick& tick;
    Encounter& encounter;
    const EncounterRow& row;
    /// Who worked it last, and where.
    Player& player = tick.world.players[encounter.player];

    Vec2 place_of(int station) const { return tick.world.room().props[station].area.centre(); }
    /// The same whenever it is asked for, so that neither a save nor a delay changes it.
    Random luck(int slot) const;
    Pickup prize() const;

    /// It moves and sounds.
    void stir(int station, double note = 0) const;
    void tell(EventKind kind, int amount = 0) const;
    void win(int scraps = 0) const;
    void lose() const;
    /// Sets the prize out, and wins.
    void give_prize() const;
    /// Puts an item straight into the player's hands.
    void hand_over(ItemRef item) const;
    void eject(Pickup pickup) const;
    void pay_out(int scraps) const;
    /// Takes the row's HP, but never the last.
    void draw_blood() const;
    void shut_doors() const;
    /// Shuts the doors on one wave.
    void start_fight() const;
    /// The room clears when it is dead.
    void send_one_wave() const;
};

/// The rules of one kind of event.
class Attraction {
public:
    virtual std::span<const Footing> footings() const = 0;
    /// When the room is first entered.
    virtual void set_up(const Proceedings&) const {}
    /// Asked only while the event is open and the station unspent. The purse is checked afterwards.
    virtual Terms terms(const Enquiry& asked) const = 0;
    /// A press that the terms allow, once the price is paid.
    virtual void work(const Proceedings& now, int station) const = 0;
    // While it is running.
    virtual void run(const Proceedings&) const {}
    virtual void end_fight(const Proceedings&) const {}
    virtual bool keeps_doors_shut() const { return false; }
    virtual int least_elites(const EncounterRow&) const { return 0; }
    /// When the row's fights are over, wherever the player is by then.
    virtual void fall_due(Tick&, const Pledge&) const {}

protected:
    ~Attraction() = default;
};

/// For the kinds that are one thing in the middle of the room.
inline constexpr std::array<Footing, 1> centrepiece{{{{0, -36}, 30}}};

// gambles.cpp
const Attraction& lockers();
const Attraction& scales();
const Attraction& vending();
// trials.cpp
const Attraction& cage();
const Attraction& time_clock();
const Attraction& bells();
const Attraction& slicer();
const Attraction& drill();
// bargains.cpp
const Attraction& curse();
const Attraction& mincer();
const Attraction& pension();
const Attraction& curing();
const Attraction& blood_bank();
const Attraction& break_room();

const Attraction& attraction_of(EncounterKind kind);

/// In a few heaps, however many they are.
void shower_scraps(Tick& tick, Vec2 origin, int scraps);
/// A pickup of a kind that names no row, with what one of that kind usually holds.
Pickup plain_supply(PickupKind kind);

} // namespace meatslicer::sim::contract
