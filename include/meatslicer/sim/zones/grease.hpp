#pragma once

#include "meatslicer/sim/zones/rule.hpp"

#include <optional>

// Grease lies in round patches. Fire runs from each to those that touch it, and burns friend and foe.
namespace meatslicer::sim {

inline constexpr int max_patches = 420;
inline constexpr double patch_radius = 22;
inline constexpr double brazier_radius = 17;

/// Its area is covered in grease, which seeps back after a fire.
inline constexpr std::string_view grease_marker = "grease";
/// One stands at its middle.
inline constexpr std::string_view brazier_marker = "brazier";

// Where a fire starts; where a brazier is struck, with the direction; and at one that is about to light its grease.
inline constexpr std::string_view grease_caught = "grease_caught";
inline constexpr std::string_view brazier_tipped = "brazier_tipped";
inline constexpr std::string_view brazier_spat = "brazier_spat";

/// The figures of a grease fire.
struct Blaze {
    /// How fast it runs.
    double pace = 200;
    /// How long a patch sizzles before it burns, and then how long it burns.
    double warning = 0.7;
    double life = 1.5;
    /// To a player, in HP.
    int harm = 1;
    /// To an enemy in a second, on the first floor.
    double damage = 45;
    /// Of that, to a boss.
    double boss_share = 0.25;
    /// How long spilt grease lies, and how long a marker's takes to come back.
    double keeps = 11;
    double seeps_in = 3.5;
    MEATSLICER_FIELDS(pace, warning, life, harm, damage, boss_share, keeps, seeps_in)

    void check(Checker& checker) const;
};

struct GreasePatch {
    Vec2 position;
    /// Below zero it is not yet there.
    double age = 0;
    /// The time since it caught. Below zero the fire is on its way.
    std::optional<double> lit;
    /// It is a marker's.
    bool seeps = false;
    /// Whoever started its fire: an enemy or a boss, or else perhaps a player, whose friends it then spares.
    Attacker attacker;
    int lighter = nobody;
    MEATSLICER_FIELDS(position, age, lit, seeps, attacker, lighter)

    bool has_caught() const { return lit && *lit >= 0; }
    bool burns(const Blaze& blaze) const { return lit && *lit >= blaze.warning; }
};

/// What is on the present room's floor. Whatever spills grease can do so in any room.
struct Grease {
    Blaze blaze;
    std::vector<GreasePatch> patches;
    MEATSLICER_FIELDS(blaze, patches)
};

struct Brazier {
    Vec2 position;
    /// The time until it has coals again.
    double cold = 0;
    /// The way that it was last tipped.
    Vec2 tipped;
    MEATSLICER_FIELDS(position, cold, tipped)
};

struct GreaseState {
    static constexpr std::string_view variant_name = "grease";
    std::vector<Brazier> braziers;
    double next_spit = 0;
    MEATSLICER_FIELDS(braziers, next_spit)
};

/// Greases a room's markers, and stands braziers by them. Any blow tips one, and now and then one spits by itself.
struct GreaseRule : BasicRule<GreaseState> {
    static constexpr std::string_view marker_names = "grease, brazier";
    static constexpr std::array deeds{grease_caught, brazier_tipped, brazier_spat};

    Blaze blaze;
    /// A brazier lights the grease this near, and throws its coals this far along a blow.
    double reach = 60;
    double coal_throw = 130;
    double rekindles_in = 5;
    Span first_spit{3, 5};
    Span spit_rest{6, 9};
    MEATSLICER_FIELDS(blaze, reach, coal_throw, rekindles_in, first_spit, spit_rest)

    void fit_out(Room& room, Random& random) const;
    void enter(Tick& tick, State& state) const;
    void move(Tick& tick, State& state) const;
    void fight(Tick& tick, State& state) const;
    void on_body_struck(Tick& tick, State& state, Body& body, const Blow& blow) const;
    void check(Checker& checker) const;
    bool fits(const World& world, const State& state) const;
};

} // namespace meatslicer::sim
