#pragma once

#include "meatslicer/sim/zones/rule.hpp"

// A bell, then cattle from wall to wall along a marked lane. They trample friend and foe, and smash what is loose.
namespace meatslicer::sim {

inline constexpr int max_stampedes = 12;

/// Its area runs from wall to wall. With a `flow`, the cattle always run that way.
inline constexpr std::string_view lane_marker = "lane";

// The deeds of a stampede: at the gate that it comes through, and then at whoever goes under.
inline constexpr std::string_view stampede_bell = "stampede_bell";
inline constexpr std::string_view stampede_run = "stampede_run";
inline constexpr std::string_view stampede_trample = "stampede_trample";

/// The figures of one stampede.
struct Drove {
    /// From the bell to the first hoof.
    double warning = 1.7;
    double width = 112;
    /// From the first nose to the last tail.
    double length = 460;
    double speed = 600;
    /// To a player, in HP, once.
    int harm = 1;
    /// To an enemy in a second, on the first floor.
    double damage = 150;
    /// Of that, to a boss.
    double boss_share = 0;
    MEATSLICER_FIELDS(warning, width, length, speed, harm, damage, boss_share)

    void check(Checker& checker) const;
};

/// A strip of floor from one wall to the one opposite.
struct Lane {
    Rect area;
    Side from = Side::west;
    MEATSLICER_FIELDS(area, from)

    Vec2 direction() const { return -outward(from); }
    /// The middle of the end where the cattle come in.
    Vec2 gate() const { return door_position(area, from); }
    double length() const { return direction().x != 0 ? area.width() : area.height(); }
    double width() const { return direction().x != 0 ? area.height() : area.width(); }
    /// The part between two distances from the gate, cut off at the walls.
    Rect stretch(double start, double end) const {
        const Vec2 side = right_of(direction()) * (width() / 2);
        return Rect::spanning(area.clamp(gate() + direction() * start - side),
                              area.clamp(gate() + direction() * end + side));
    }
};

struct Stampede {
    EntityId id = 0;
    Lane lane;
    Drove drove;
    Attacker attacker;
    /// Since the bell.
    double age = 0;
    /// The players whom it has already run down.
    std::array<bool, max_players> struck{};
    MEATSLICER_FIELDS(id, lane, drove, attacker, age, struck)

    bool is_running() const { return age >= drove.warning; }
    // From the gate; negative while still behind it.
    double front() const { return (age - drove.warning) * drove.speed; }
    double tail() const { return front() - drove.length; }
    /// Whether a circle is under the hooves now.
    bool tramples(Vec2 centre, double radius) const {
        return front() > 0 && tail() < lane.length() &&
               within(lane.stretch(tail(), front()).clamp(centre), centre, radius);
    }
};

struct StampedeState {
    static constexpr std::string_view variant_name = "stampede";
    double next_bell = 0;
    /// The next bell follows hard on the last.
    bool is_encore = false;
    /// The middle of the last lane.
    Vec2 last_lane;
    MEATSLICER_FIELDS(next_bell, is_encore, last_lane)
};

/// Rings for a lane near a player: one of the layout's, or else any that is open. The zone's boss rings his own.
struct StampedeRule : BasicRule<StampedeState> {
    static constexpr std::string_view marker_names = lane_marker;
    static constexpr std::array deeds{stampede_bell, stampede_run, stampede_trample};

    Drove drove;
    Span first_bell{2, 3.5};
    /// From one bell to the next.
    Span rest{6, 8};
    /// By floor: that a second bell follows after only `encore_gap`.
    Ramp encore_chance;
    double encore_gap = 1;
    MEATSLICER_FIELDS(drove, first_bell, rest, encore_chance, encore_gap)

    void enter(Tick& tick, State& state) const;
    void fight(Tick& tick, State& state) const;
    void check(Checker& checker) const;
};

} // namespace meatslicer::sim
