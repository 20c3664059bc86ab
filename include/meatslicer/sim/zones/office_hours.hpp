#pragma once

#include "meatslicer/sim/zones/rule.hpp"

// In an ordinary fight the tannoy names one enemy, who is promoted unless it is killed first. A boss's room is an
// office by day, and follows The Foreman through his shifts: it opens into a working line, and then a clock.
namespace meatslicer::sim {

// At the candidate.
inline constexpr std::string_view office_named = "office_named";
inline constexpr std::string_view office_fired = "office_fired";
inline constexpr std::string_view office_promoted = "office_promoted";
// In the middle of the room.
inline constexpr std::string_view office_line_opens = "office_line_opens";
inline constexpr std::string_view office_lights_out = "office_lights_out";
// At the hour.
inline constexpr std::string_view office_hour_lit = "office_hour_lit";
inline constexpr std::string_view office_clocked_in = "office_clocked_in";

struct ReviewState {
    /// Zero for none.
    EntityId candidate = 0;
    /// Until the candidate is promoted, or else until the next is named.
    double left = 0;
    MEATSLICER_FIELDS(candidate, left)
};

/// A promotion makes an elite that pays nothing. Killing the candidate first stuns and hurts its colleagues.
struct Review {
    /// From a wave's arrival.
    double first_call = 0.6;
    double notice = 4;
    double rest = 2.5;
    /// With fewer enemies, nobody is named.
    int least_staff = 3;
    /// The candidate is the furthest from the players within this.
    double reach = 460;
    // Of a firing. The damage is for the first floor.
    double radius = 190;
    double damage = 20;
    double stun = 1.6;
    MEATSLICER_FIELDS(first_call, notice, rest, least_staff, reach, radius, damage, stun)

    void run(Tick& tick, ReviewState& state) const;
    void on_death(Tick& tick, ReviewState& state, const Enemy& dead) const;
    void check(Checker& checker) const;
};

/// A breakable, placed from the middle of the room and repeated in each quarter.
struct Furniture {
    Material material = Material::wood;
    Vec2 place;
    Vec2 size{40, 40};
    MEATSLICER_FIELDS(material, place, size)
};

/// Cover, until the boss walks into it or stamps on it.
struct DeskShift {
    std::vector<Furniture> furniture;
    /// The most that one of a player's blows does to it, so that it outlasts a late build.
    double hardest_blow = 1;
    MEATSLICER_FIELDS(furniture, hardest_blow)

    void set_out(Tick& tick) const;
    void check(Checker& checker) const;
};

struct LineState {
    /// From 0 to 1: how far the floor has opened.
    double open = 0;
    double next_barrel = 0;
    int next_belt = 0;
    MEATSLICER_FIELDS(open, next_barrel, next_belt)
};

/// Two belts from wall to wall, which run opposite ways and bring barrels.
struct LineShift {
    /// From the change of shift until the floor moves, and from then until it is open.
    double warning = 0.9;
    double opening_time = 0.8;
    /// From the middle of the room to the middle of each belt.
    double offset = 140;
    double width = 72;
    double speed = 70;
    double barrel_gap = 3;
    double barrel_mass = 40;
    /// Its `damage` is a share of the boss's health.
    Explosive barrel{0.6, 105, 0.02, 1};
    MEATSLICER_FIELDS(warning, opening_time, offset, width, speed, barrel_gap, barrel_mass, barrel)

    /// The northern one is 0 and runs east.
    Prop belt(const Rect& bounds, int index, double open) const {
        const double hand = index == 0 ? -1 : 1;
        const double half = std::max(0.5, std::min(width, bounds.height() / 4) * open / 2);
        const double y = bounds.centre().y + hand * std::min(offset, bounds.height() / 3);
        return {PropKind::belt, {bounds.left, y - half, bounds.right, y + half}, {-hand * speed, 0}};
    }
    /// Opens or shuts the floor by one tick.
    void move(Tick& tick, LineState& state, bool is_working) const;
    void check(Checker& checker) const;
};

inline constexpr int hours_on_clock = 12;

/// Twelve o'clock is 0.
inline Vec2 place_of_hour(const Rect& bounds, int hour) {
    constexpr Vec2 reach{268, 192};
    const Vec2 way = core::heading(core::tau * hour / hours_on_clock - core::pi / 2);
    return bounds.clamp(bounds.centre() + Vec2{way.x * reach.x, way.y * reach.y});
}

struct ClockState {
    /// The one that is lit.
    std::optional<int> hour;
    /// Until it goes out, or else until the next is lit.
    double left = 0;
    /// While this runs, the boss is off the clock.
    double stopped = 0;
    MEATSLICER_FIELDS(hour, left, stopped)
};

/// The floor is a clock, with one hour lit. Stepping on it ends every hostile shot, and lays the boss open.
struct NightShift {
    double lit_time = 7;
    double rest = 4;
    double hour_radius = 40;
    double stop_time = 3;
    /// Multiplies what the boss takes meanwhile.
    double exposure = 2;
    MEATSLICER_FIELDS(lit_time, rest, hour_radius, stop_time, exposure)

    void run(Tick& tick, ClockState& state) const;
    void check(Checker& checker) const;
};

MEATSLICER_ENUM(OfficeShift, day, line, night)

struct OfficeState {
    static constexpr std::string_view variant_name = "office_hours";
    ReviewState review;
    OfficeShift shift = OfficeShift::day;
    /// Since the change of shift.
    double age = 0;
    LineState line;
    ClockState clock;
    MEATSLICER_FIELDS(review, shift, age, line, clock)
};

struct OfficeRule : BasicRule<OfficeState> {
    static constexpr std::array deeds{office_named,      office_fired,    office_promoted,  office_line_opens,
                                      office_lights_out, office_hour_lit, office_clocked_in};

    Review review;
    DeskShift day;
    LineShift line;
    NightShift night;
    MEATSLICER_FIELDS(review, day, line, night)

    void enter(Tick& tick, State& state) const;
    void move(Tick& tick, State& state) const;
    void fight(Tick& tick, State& state) const;
    void calm(Tick& tick, State& state) const;
    double damage_to(const State& state, const Enemy& enemy, const Blow& blow, double amount) const;
    void on_death(Tick& tick, State& state, const Enemy& enemy) const;
    void on_body_struck(Tick& tick, State& state, Body& body, const Blow& blow) const;
    void check(Checker& checker) const;
    bool fits(const World& world, const State& state) const;
};

} // namespace meatslicer::sim
