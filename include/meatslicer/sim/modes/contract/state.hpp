#pragma once

#include "meatslicer/sim/basics.hpp"

#include <vector>

namespace meatslicer::sim {

/// What one player has had from the Counter and the secret rooms.
struct Supplies {
    /// Each point stops one whole hit. Players call it armor; the `armor` stat is the chance to block.
    int plating = 0;
    int backpacks = 0;
    // Seconds, which run down only in a fight.
    double berserk = 0;
    double invulnerable = 0;
    /// Until the next HP of a soul sphere's surplus goes.
    double soul_fade = 0;
    MEATSLICER_FIELDS(plating, backpacks, berserk, invulnerable, soul_fade)
};

/// What is behind a locker's door.
MEATSLICER_ENUM(Contents, supplies, prize, ambush)

/// One of the things in an event's room that a player can work.
struct Station {
    static constexpr double long_idle = 10;

    Contents holds = Contents::supplies;
    /// On show, or hung on it.
    ItemRef item;
    bool spent = false;
    /// Seconds since it last moved, up to `long_idle`.
    double idle = long_idle;
    MEATSLICER_FIELDS(holds, item, spent, idle)
};

MEATSLICER_ENUM(EncounterStage, waiting, running, won, lost)

/// This floor's event.
struct Encounter {
    /// None on a floor without one.
    EncounterRef row;
    int room = -1;
    EncounterStage stage = EncounterStage::waiting;
    /// Empty until its room is entered.
    std::vector<Station> stations;
    /// Someone has done more than look and choose.
    bool committed = false;
    /// Who last worked it, and which station.
    int player = 0;
    int station = 0;
    int uses = 0;
    /// Right guesses, notes, cuts or waves.
    int progress = 0;
    /// Seconds that it has been running.
    double clock = 0;
    // On the scales.
    int pot = 0;
    int weight = 1;
    int last_weight = 1;
    MEATSLICER_FIELDS(row, room, stage, stations, committed, player, station, uses, progress, clock, pot, weight,
                      last_weight)

    bool is_over() const { return stage == EncounterStage::won || stage == EncounterStage::lost; }
};

/// What an event holds over a player, or owes one, for some fights to come.
struct Pledge {
    EncounterRef row;
    int player = 0;
    int fights = 1;
    ItemRef item;
    MEATSLICER_FIELDS(row, player, fights, item)
};

/// What the pig at the Counter remembers of this run, and what he is saying.
struct Custom {
    /// Counters visited.
    int calls = 0;
    int spent = 0;
    /// At the latest Counter.
    bool bought_here = false;
    ItemRef last_item;
    /// His vending machine.
    bool kicked = false;
    std::vector<RemarkRef> said;
    RemarkRef remark;
    /// The play tick.
    std::int64_t spoke_at = 0;
    /// The remark is the run's first greeting.
    bool is_first_word = false;
    MEATSLICER_FIELDS(calls, spent, bought_here, last_item, kicked, said, remark, spoke_at, is_first_word)
};

struct ContractState {
    static constexpr std::string_view variant_name = "contract";
    /// What this floor's boss door needs, and the room whose fight yields it.
    Key keycard = Key::none;
    int keycard_room = -1;
    std::array<Supplies, max_players> supplies;
    Encounter encounter;
    std::vector<Pledge> pledges;
    Custom custom;
    MEATSLICER_FIELDS(keycard, keycard_room, supplies, encounter, pledges, custom)
};

} // namespace meatslicer::sim
