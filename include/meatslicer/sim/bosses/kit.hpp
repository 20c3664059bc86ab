#pragma once

#include "meatslicer/sim/events.hpp"
#include "meatslicer/sim/patterns.hpp"

#include <array>
#include <optional>
#include <variant>
#include <vector>

// A boss is a kit, which holds its numbers from data/bosses.json and its behaviour, and a mind, which holds what it
// remembers between ticks. Timers count down, in seconds.
namespace meatslicer::sim {

struct BossTurn;
class Checker;

struct Minion {
    EnemyRef enemy;
    double chance = 1;
    int from_tier = 0;
    MEATSLICER_FIELDS(enemy, chance, from_tier)
};

struct Summons {
    Figure interval;
    Figure count;
    /// Each is rolled in turn, and the first to pass comes.
    std::vector<Minion> minions;
    MEATSLICER_FIELDS(interval, count, minions)
};

/// A wall of shots that is about to cross the room from one side.
struct LineCall {
    Side from = Side::west;
    /// The middle of the way through, on that wall.
    Vec2 opening;
    double width = 0;
    MEATSLICER_FIELDS(from, opening, width)
};

/// A loop of shots that is about to fall, and then close on its centre.
struct NooseCall {
    Vec2 centre;
    double radius = 0;
    /// A unit vector to the middle of its opening, which is `opening` radians wide.
    Vec2 way_out;
    double opening = 0;
    MEATSLICER_FIELDS(centre, radius, way_out, opening)
};

inline constexpr int most_banks = 4;

/// What a tell leads to, so that the view can draw it and the bot can dodge it.
struct Forecast {
    /// What will be fired. Either may be null.
    std::array<const Salvo*, 2> salvos{};
    /// Fans will follow the body's facing, instead of being aimed at the target as they leave.
    bool aim_is_fixed = false;
    std::optional<LineCall> line;
    /// The gap in each ring will be centred on the body's facing.
    bool rings_are_aimed = false;
    std::optional<NooseCall> noose;
};

/// The base of every kit. A kit must add `void think(BossTurn&, Mind&) const`, which plays one tick, and may replace
/// any of the functions here by declaring its own.
template <class ItsMind>
struct BasicKit {
    using Mind = ItsMind;
    /// The kit's key in data/bosses.json, and the folder of its art.
    static constexpr std::string_view variant_name = Mind::variant_name;

    /// Prepares the body and a new mind as the fight begins.
    void begin(Enemy&, Mind&) const {}
    /// What the tell of a move leads to.
    Forecast forecast(const Mind&, BossMove) const { return {}; }
    /// The share of health at which the next phase begins, or zero if there is none.
    double next_phase(const Mind&) const { return 0; }
    /// Reports numbers that `think` could not run on.
    void check(Checker&) const {}
    /// Whether `think` can run on a mind that was read from a file.
    bool fits(const Mind&) const { return true; }
};

} // namespace meatslicer::sim
