#pragma once

#include "meatslicer/sim/zones/rule.hpp"

#include <optional>

// Carcasses ride an overhead rail as moving cover. One that is struck swings, and bowls enemies over. They never hurt a
// player, and give way to one.
namespace meatslicer::sim {

inline constexpr int max_carcasses = 48;

// A `loop` runs round its marker's edge, clockwise unless `flow.x` is negative. A `line` runs down its marker's middle
// the way of its `flow`, and its carcasses are lowered at one end and hoisted at the other. For both, the length of
// `flow` is the speed and `beat` shifts the carcasses by that share of their spacing. A `hook` holds one still.
inline constexpr std::string_view loop_marker = "loop";
inline constexpr std::string_view line_marker = "line";
inline constexpr std::string_view hook_marker = "hook";

// The deeds of the rail, at the carcass and then at its victim. Each has the direction of the blow.
inline constexpr std::string_view carcass_struck = "carcass_struck";
inline constexpr std::string_view carcass_bowled = "carcass_bowled";

/// The way that a rail takes, as it lies on the floor beneath. Distances along it are from its start.
struct Rail {
    enum class Shape : std::uint8_t { loop, line, hook };

    Shape shape = Shape::loop;
    Rect area;
    /// Anticlockwise, or to the west or north.
    bool is_reversed = false;

    double length() const;
    Vec2 at(double along) const;
    double nearest_to(Vec2 point) const;
    /// From 0, for a carcass that is hoisted out of reach, to 1.
    double lowered_at(double along) const;
};

/// None for a marker of another rule.
std::optional<Rail> rail_of(const Marker& marker);
/// The loop of a room whose layout has no rail, if nothing stands in its way.
Rail house_rail(const Rect& bounds);

struct Carcass {
    /// Its id among the room's bodies, and the place of its rail among the room's markers.
    int body = 0;
    int marker = 0;
    double along = 0;
    /// Where it would hang at rest, how far it is from there, and how fast that is changing.
    Vec2 hook;
    Vec2 sway;
    Vec2 swing;
    /// Counts down from a blow. Only meanwhile can it bowl anyone over.
    double loosed = 0;
    MEATSLICER_FIELDS(body, marker, along, hook, sway, swing, loosed)

    Vec2 position() const { return hook + sway; }
};

struct RailState {
    static constexpr std::string_view variant_name = "rail";
    std::vector<Carcass> carcasses;
    /// A carcass struck the boss on the last tick.
    bool boss_was_struck = false;
    MEATSLICER_FIELDS(carcasses, boss_was_struck)
};

struct RailRule : BasicRule<RailState> {
    static constexpr std::string_view marker_names = "loop, line, hook";
    static constexpr std::array deeds{carcass_struck, carcass_bowled};

    /// Of a rail whose marker has no `flow`.
    double speed = 42;
    /// From one carcass to the next, and the same in a boss's room.
    double spacing = 180;
    double boss_spacing = 260;
    double radius = 22;
    /// The seconds of one swing there and back, and the furthest that it can go.
    double period = 1.6;
    double reach = 130;
    /// The speed that each point of a blow's damage gives it, up to `top_speed`.
    double kick = 50;
    double top_speed = 520;
    /// It bowls over whoever it meets at this speed or more.
    double bowling_speed = 120;
    /// To an enemy, on the first floor, and of that to a boss.
    double damage = 27;
    double boss_share = 0.6;
    double stun = 1.2;
    MEATSLICER_FIELDS(speed, spacing, boss_spacing, radius, period, reach, kick, top_speed, bowling_speed, damage,
                      boss_share, stun)

    void fit_out(Room& room, Random& random) const;
    void enter(Tick& tick, State& state) const;
    void move(Tick& tick, State& state) const;
    void fight(Tick& tick, State& state) const;
    void on_body_struck(Tick& tick, State& state, Body& body, const Blow& blow) const;
    void check(Checker& checker) const;
    bool fits(const World& world, const State& state) const;
};

} // namespace meatslicer::sim
