#pragma once

#include "meatslicer/sim/modes/contract/contract.hpp"

#include <optional>

// Questions about a Contract's events and secrets, for the rules, the bot and the view.
namespace meatslicer::sim::contract {

/// The seed gives two floors of every three an event, and none of them twice.
EncounterRef encounter_of_floor(const Content& content, const ModeRow& mode, std::uint64_t seed, int floor);
/// The seed deals every kind once before any comes again.
SecretRef secret_of_floor(const Content& content, const ModeRow& mode, std::uint64_t seed, int floor);

/// Null unless the players are in this floor's event room.
const Encounter* encounter_here(const World& world);
/// The nearest one in reach. Station `n` stands on the room's prop `n`.
std::optional<int> station_at_hand(const World& world, const Content& content, const Player& player);

/// Why a station cannot be worked just now.
MEATSLICER_ENUM(Hindrance, none, spent, busy, not_begun, too_poor, too_weak, unhurt, needs_items)

/// What a press at a station would take.
struct Terms {
    Hindrance hindrance = Hindrance::none;
    int price = 0;
    /// Taken, or put at risk.
    int hp = 0;
    /// It only changes what is on offer.
    bool is_free_choice = false;
};
Terms terms_at(const World& world, const Content& content, const Player& player, int station);

// The stations of the kinds that have several.
namespace post {
inline constexpr int lighter = 0;
inline constexpr int scales = 1;
inline constexpr int heavier = 2;
inline constexpr int cage = 0;
inline constexpr int meter = 1;
inline constexpr int first_hook = 0;
inline constexpr int cabinet = 1;
inline constexpr int mincer = 1;
inline constexpr int second_hook = 2;
inline constexpr int cot = 0;
inline constexpr int whetstone = 1;
} // namespace post

/// The `amount` of `station_worked` when only a hook has moved.
inline constexpr double hook_note = -1;
inline constexpr int heaviest_cut = 9;
/// What a right guess at the scales makes of the pot.
int grown_pot(const EncounterRow& row, int pot);
/// The band that the mincer makes of two items.
Band minced_band(const Content& content, ItemRef first, ItemRef second);
/// The bell that rings at a place in the tune.
int note_of_tune(const World& world, int place);
/// While the bells ring the tune by themselves.
bool is_tune_playing(const Encounter& encounter, const EncounterRow& row);
/// From -1 to 1, `clock` seconds after the last cut.
double slicer_needle(const EncounterRow& row, double clock);
/// A cut is clean while the needle is this near to zero.
double slicer_mark(const Encounter& encounter, const EncounterRow& row);
/// The chance that the vending machine bites at the next kick.
double bite_chance(const Encounter& encounter, const EncounterRow& row);
/// Of the time clock or the drill.
double time_allowed(const World& world, const EncounterRow& row);

} // namespace meatslicer::sim::contract
