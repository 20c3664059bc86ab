#pragma once

#include "meatslicer/sim/events.hpp"

#include <optional>
#include <variant>
#include <vector>

// What each boss has to remember. Timers count down.
namespace meatslicer::sim {

struct BoneSawMind {
    static constexpr std::string_view variant_name = "bone_saw";
    bool will_charge = false;
    double aiming = 0;
    MEATSLICER_FIELDS(will_charge, aiming)
};

struct GoreCrownMind {
    static constexpr std::string_view variant_name = "gore_crown";
    int attacks = 0;
    MEATSLICER_FIELDS(attacks)
};

struct KnifeFloorCrawlMind {
    static constexpr std::string_view variant_name = "knife_floor_crawl";
    int dashes_left = 0;
    /// The wind-up between two dashes.
    double crouching = 0;
    MEATSLICER_FIELDS(dashes_left, crouching)
};

struct VealMotherMind {
    static constexpr std::string_view variant_name = "veal_mother";
    /// Her escorts are the elites newer than this. Zero until she calls them.
    EntityId escorts_after = 0;
    MEATSLICER_FIELDS(escorts_after)
};

/// Its body's stance says where it is in a blink.
struct FlenserMind {
    static constexpr std::string_view variant_name = "the_flenser";
    int blinks_left = 0;
    double stance_left = 0;
    MEATSLICER_FIELDS(blinks_left, stance_left)
};

struct HeldHook {
    EntityId shot = 0;
    int ring = 0;
    double angle = 0;
    MEATSLICER_FIELDS(shot, ring, angle)
};

struct HookChoirMind {
    static constexpr std::string_view variant_name = "hook_choir";
    std::vector<HeldHook> hooks;
    double swinging = 0;
    double regrowing = dt;
    double next_fan = 0;
    MEATSLICER_FIELDS(hooks, swinging, regrowing, next_fan)
};

struct PlateFatherMind {
    static constexpr std::string_view variant_name = "plate_father";
    int plates_broken = 0;
    double staggered = 0;
    bool fires_next = false;
    double stoking = 0;
    MEATSLICER_FIELDS(plates_broken, staggered, fires_next, stoking)
};

struct AugerPrimeMind {
    static constexpr std::string_view variant_name = "auger_prime";
    double spooling = 0;
    double sweeping = 0;
    MEATSLICER_FIELDS(spooling, sweeping)
};

struct ScaldMind {
    static constexpr std::string_view variant_name = "the_scald";
    int attacks = 0;
    MEATSLICER_FIELDS(attacks)
};

MEATSLICER_ENUM(ForemanMove, bolts, stamps, whistle, line, charge, saws, hands)

/// A wall of shots that is about to cross the room from one side.
struct LineCall {
    Side from = Side::west;
    /// The middle of the way through, on that wall.
    Vec2 opening;
    double width = 0;
    MEATSLICER_FIELDS(from, opening, width)
};

struct ForemanMind {
    static constexpr std::string_view variant_name = "the_foreman";
    int shift = 0;
    /// The pause in which he turns into the new shift's shape.
    double changing = 0;
    /// A place in the shift's jobs: the one under way, else the next.
    int job = 0;
    int blows = 0;
    double winding_up = 0;
    std::optional<LineCall> line;
    bool hands_run_backward = false;
    MEATSLICER_FIELDS(shift, changing, job, blows, winding_up, line, hands_run_backward)
};

using BossMind = std::variant<BoneSawMind, GoreCrownMind, KnifeFloorCrawlMind, VealMotherMind, FlenserMind,
                              HookChoirMind, PlateFatherMind, AugerPrimeMind, ScaldMind, ForemanMind>;

/// The warning of an attack, for the view and the bot.
struct Tell {
    BossMove move = BossMove::fan;
    double left = 0;
    double full = 1;
    /// How far it will reach along the body's facing, which holds still meanwhile. Zero for an attack with no lane.
    double lane = 0;
    /// The radius of a circle about the body that it will reach. Zero for none.
    double circle = 0;
    MEATSLICER_FIELDS(move, left, full, lane, circle)

    double progress() const { return full > 0 ? 1 - left / full : 1; }
};

/// The mind of the room's boss. Its body is one of `World::enemies`.
struct BossFight {
    EntityId body = 0;
    BossRef boss;
    bool enraged = false;
    int cycle = 0;
    int tier = 0;
    double next_attack = 0;
    double next_summons = 0;
    std::optional<Tell> tell;
    /// While `dash_left` runs, the body flies at this velocity.
    Vec2 dash;
    double dash_left = 0;
    BossMind mind;
    MEATSLICER_FIELDS(body, boss, enraged, cycle, tier, next_attack, next_summons, tell, dash, dash_left, mind)
};

} // namespace meatslicer::sim
