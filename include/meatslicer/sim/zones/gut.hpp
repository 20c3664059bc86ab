#pragma once

#include "meatslicer/sim/zones/rule.hpp"

// Bile rises in the low ground, and two walls squeeze, by turns. Both hurt friend and foe.
namespace meatslicer::sim {

inline constexpr int max_sumps = 16;

/// Low ground: its area, with the ends rounded. Those of even `beat` fill by turns with those of odd.
inline constexpr std::string_view sump_marker = "sump";

// The deeds of the gut: at the nearest part of the ground in question, and then at whoever is caught.
inline constexpr std::string_view bile_wells = "bile_wells";
inline constexpr std::string_view bile_rises = "bile_rises";
inline constexpr std::string_view bile_burns = "bile_burns";
inline constexpr std::string_view walls_groan = "walls_groan";
inline constexpr std::string_view walls_squeeze = "walls_squeeze";
inline constexpr std::string_view walls_crush = "walls_crush";

/// How long bile takes to drain and walls to let go. They are harmless meanwhile.
inline constexpr double gut_ebb_time = 0.6;
/// A wall's swelling runs straight for this many times its depth each way, and then rounds off.
inline constexpr double swelling_length = 1.4;

/// All within `radius` of a line.
struct Oblong {
    Vec2 from;
    Vec2 to;
    double radius = 0;

    Vec2 spine_near(Vec2 point) const { return nearest_on_segment(from, to, point); }
    /// Negative inside.
    double gap_to(Vec2 point) const { return distance(spine_near(point), point) - radius; }
};

using Oblongs = core::FixedList<Oblong, max_sumps>;

MEATSLICER_ENUM(SumpChoice, even, odd, all)

/// A room that is made for fighting and marks no sumps has some of its own.
Oblongs sumps_of(const Room& room, SumpChoice choice);

/// The figures of a tide or of a squeeze.
struct Upset {
    double warning = 1.6;
    double hold = 2.5;
    /// To a player, in HP.
    int harm = 1;
    /// The share of its health that an enemy loses: in each second of bile, or once to a wall.
    double toll = 0;
    double boss_toll = 0;
    MEATSLICER_FIELDS(warning, hold, harm, toll, boss_toll)

    void check(Checker& checker, std::string_view path) const;
};

/// An upset that is under way.
struct Spasm {
    Upset upset;
    Attacker attacker;
    /// Since its warning began.
    double age = 0;
    MEATSLICER_FIELDS(upset, attacker, age)

    double ebbs_at() const { return upset.warning + upset.hold; }
    bool is_coming() const { return age < upset.warning; }
    bool is_at_height() const { return !is_coming() && age < ebbs_at(); }
    /// On the first tick of its height.
    bool has_just_peaked() const { return is_at_height() && age - dt < upset.warning; }
};

struct BileTide {
    Spasm spasm;
    SumpChoice sumps = SumpChoice::even;
    MEATSLICER_FIELDS(spasm, sumps)
};

/// A wall and the one opposite swell toward each other. They hurt as they arrive, and are then only in the way.
struct WallSqueeze {
    Spasm spasm;
    Side wall = Side::north;
    /// A place that lies between the middles of the two swellings.
    Vec2 between;
    double depth = 0;
    MEATSLICER_FIELDS(spasm, wall, between, depth)

    /// That of `wall`, and then the other. Half of each lies inside its wall.
    Oblongs swellings(const Room& room) const;
};

struct GutState {
    static constexpr std::string_view variant_name = "gut";
    double next_turn = 0;
    /// Counts round: even sumps, walls, odd sumps, walls.
    int turn = 0;
    std::optional<BileTide> tide;
    std::optional<WallSqueeze> squeeze;
    MEATSLICER_FIELDS(next_turn, turn, tide, squeeze)
};

/// Takes no turn that would leave a player with nowhere to walk to.
struct GutRule : BasicRule<GutState> {
    static constexpr std::string_view marker_names = sump_marker;
    static constexpr std::array deeds{bile_wells, bile_rises, bile_burns, walls_groan, walls_squeeze, walls_crush};

    Upset tide;
    Upset squeeze;
    /// Each wall comes this share of the way across the room, up to `deepest_squeeze`.
    double squeeze_share = 0.28;
    double deepest_squeeze = 150;
    Span first_turn{1, 2};
    /// By floor: from the start of one turn to the start of the next.
    Ramp interval{4};
    /// The same in a boss's room, where only the bile takes its turns.
    double boss_interval = 9;
    MEATSLICER_FIELDS(tide, squeeze, squeeze_share, deepest_squeeze, first_turn, interval, boss_interval)

    void enter(Tick& tick, State& state) const;
    void move(Tick& tick, State& state) const;
    void fight(Tick& tick, State& state) const;
    void calm(Tick& tick, State& state) const;
    void obstruct(const Room& room, const State& state, Vec2 from, Vec2 to, std::optional<Obstruction>& first) const;
    void list_dangers(const World& world, const State& state, Dangers& dangers) const;
    void check(Checker& checker) const;
    bool fits(const World& world, const State& state) const;
};

} // namespace meatslicer::sim
