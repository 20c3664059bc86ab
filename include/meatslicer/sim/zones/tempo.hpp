#pragma once

#include "meatslicer/sim/zones/rule.hpp"

// Belts lurch, presses fall and steam blows, all on a beat of 120 a minute that starts as a room is entered.
namespace meatslicer::sim {

inline constexpr int ticks_per_beat = ticks_per_second / 2;
inline constexpr int max_machine_strokes = 64;

// A press and a grate of steam strike when the count reaches their `beat`. A belt moves at its `flow` on average, and
// so does a shuttle, which turns back at the end of each count.
inline constexpr std::string_view press_marker = "press";
inline constexpr std::string_view steam_marker = "steam";
inline constexpr std::string_view belt_marker = "belt";
inline constexpr std::string_view shuttle_marker = "shuttle";

inline constexpr std::string_view tempo_beat = "tempo_beat";
inline constexpr std::string_view press_cocked = "press_cocked";
inline constexpr std::string_view press_fell = "press_fell";
/// At an enemy who was under it.
inline constexpr std::string_view press_flattened = "press_flattened";
inline constexpr std::string_view steam_blew = "steam_blew";
// The plant's enemies do these in any room.
inline constexpr std::string_view mine_lit = "mine_lit";
inline constexpr std::string_view remains_raised = "remains_raised";
inline constexpr std::string_view shot_swallowed = "shot_swallowed";

/// Ticks since the room was entered.
int visit_ticks(const World& world);

MEATSLICER_ENUM(MachineKind, press, steam)

struct MachineForce {
    /// In beats.
    int warning = 2;
    /// To a player, in HP.
    int harm = 1;
    /// Of the full health of each kind of enemy.
    double share = 1;
    double elite_share = 0.5;
    double boss_share = 0;
    MEATSLICER_FIELDS(warning, harm, share, elite_share, boss_share)

    void check(Checker& checker) const;
};

/// One fall of a press or one blast of steam, from its warning until it is out of sight.
struct MachineStroke {
    static constexpr int ticks_in_sight = ticks_per_beat;

    MachineKind kind = MachineKind::press;
    Rect area;
    MachineForce force;
    Attacker attacker;
    /// When it strikes, by `visit_ticks`.
    int due = 0;
    MEATSLICER_FIELDS(kind, area, force, attacker, due)

    int ticks_warned() const { return force.warning * ticks_per_beat; }
    int ticks_harmful() const { return kind == MachineKind::press ? 4 : 22; }
    /// It takes a foot on its ground, so that whoever stands at the edge is safe.
    bool catches(Vec2 centre, double radius) const { return within(area.clamp(centre), centre, radius / 2); }
};

struct TempoState {
    static constexpr std::string_view variant_name = "tempo";
    /// The last of `visit_ticks` on which the machines ran.
    int ran_until = 0;
    MEATSLICER_FIELDS(ran_until)
};

/// Works the machines on a layout's markers. A fight with none is given four presses, which fall in turn.
struct TempoRule : BasicRule<TempoState> {
    static constexpr std::string_view marker_names = "press, steam, belt, shuttle";
    static constexpr std::array deeds{tempo_beat, press_cocked, press_fell,     press_flattened,
                                      steam_blew, mine_lit,     remains_raised, shot_swallowed};

    /// The beats from one stroke of a machine to its next.
    int count = 8;
    MachineForce press;
    MachineForce steam;
    MEATSLICER_FIELDS(count, press, steam)

    /// From 0, on the beat on which it strikes, to `count` - 1.
    int beats_since_stroke(const Marker& marker, int beat) const;
    /// How far a belt or a shuttle has moved by some time, in ticks.
    Vec2 travel(const Marker& belt, double ticks) const;

    void fit_out(Room& room, Random& random) const;
    void enter(Tick& tick, State& state) const;
    void fight(Tick& tick, State& state) const;
    void check(Checker& checker) const;
    bool fits(const World&, const State& state) const { return state.ran_until >= 0; }
};

} // namespace meatslicer::sim
