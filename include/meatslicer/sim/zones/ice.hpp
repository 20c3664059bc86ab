#pragma once

#include "meatslicer/sim/zones/rule.hpp"

#include <vector>

// Everyone slides on ice. A chiller that is struck freezes the enemies about it, and one that is frozen is sent
// skidding by the next blow, to shatter among its friends.
namespace meatslicer::sim {

inline constexpr std::string_view ice_marker = "ice";
/// One stands in the middle of its area.
inline constexpr std::string_view chiller_marker = "chiller";

inline constexpr int most_chillers = 12;
inline constexpr double chiller_radius = 18;

// At the chiller, with the radius of its blast.
inline constexpr std::string_view chiller_blast = "chiller_blast";
inline constexpr std::string_view chiller_ready = "chiller_ready";
// At the enemy, with its radius; for a shattering, with the reach of the splinters.
inline constexpr std::string_view ice_freeze = "ice_freeze";
inline constexpr std::string_view ice_kick = "ice_kick";
inline constexpr std::string_view ice_shatter = "ice_shatter";
inline constexpr std::string_view ice_thaw = "ice_thaw";
/// At a player who digs in against a slide, along it.
inline constexpr std::string_view ice_skid = "ice_skid";

/// What becomes of a frozen enemy. These figures also serve where no zone has any.
struct Freezing {
    double time = 4;
    /// No blow moves it for this long, so that it is seen to freeze.
    double setting_time = 0.3;
    double skid_speed = 560;
    double skid_time = 0.8;
    /// A kick bends this far, in radians, toward another enemy.
    double skid_aim = 0.4;
    double splinter_reach = 115;
    // Shares of its full health that the splinters cost each kind of victim. What the ice runs into pays twice.
    double share = 0.6;
    double elite_share = 0.2;
    double boss_share = 0.02;
    /// How long they chill the survivors.
    double chill_time = 1.6;
    MEATSLICER_FIELDS(time, setting_time, skid_speed, skid_time, skid_aim, splinter_reach, share, elite_share,
                      boss_share, chill_time)
};

struct Chiller {
    /// Its id among the room's bodies.
    int body = 0;
    double recharge = 0;
    /// It has been struck, and goes off later in the tick.
    bool is_tripped = false;
    MEATSLICER_FIELDS(body, recharge, is_tripped)
};

struct Skater {
    Vec2 last_velocity;
    /// Until another skid is heard.
    double hush = 0;
    MEATSLICER_FIELDS(last_velocity, hush)
};

struct IceState {
    static constexpr std::string_view variant_name = "ice";
    std::vector<Chiller> chillers;
    std::array<Skater, max_players> skaters{};
    MEATSLICER_FIELDS(chillers, skaters)
};

/// A room with a fight and no markers gets a rink in its middle, and chillers by its walls.
struct IceRule : BasicRule<IceState> {
    static constexpr std::string_view marker_names = "ice, chiller";
    static constexpr std::array deeds{chiller_blast, chiller_ready, ice_freeze, ice_kick,
                                      ice_shatter,   ice_thaw,      ice_skid};

    double grip = 0.26;
    /// Of the ice in a room with no markers, such as a boss's.
    double rink_grip = 0.32;
    double pace = 1.2;
    double blast_radius = 150;
    double recharge = 7;
    /// How long a chilled enemy lasts on ice before it freezes.
    double frostbite_time = 1.2;
    Freezing freezing;
    MEATSLICER_FIELDS(grip, rink_grip, pace, blast_radius, recharge, frostbite_time, freezing)

    void fit_out(Room& room, Random& random) const;
    void enter(Tick& tick, State& state) const;
    void move(Tick& tick, State& state) const;
    void fight(Tick& tick, State& state) const;
    void on_body_struck(Tick& tick, State& state, Body& body, const Blow& blow) const;
    void check(Checker& checker) const;
    bool fits(const World& world, const State& state) const;
};

/// Null if it is gone.
const Body* body_of(const Room& room, const Chiller& chiller);

} // namespace meatslicer::sim
