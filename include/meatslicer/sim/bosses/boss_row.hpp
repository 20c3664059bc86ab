#pragma once

#include "meatslicer/sim/bosses/boss_fight.hpp"
#include "meatslicer/sim/bosses/patterns.hpp"

#include <string>

// Each boss's numbers. A kit names the `Mind` that it is fought with; docs/bosses.md explains both.
namespace meatslicer::sim {

struct BoneSawKit {
    using Mind = BoneSawMind;
    static constexpr std::string_view variant_name = Mind::variant_name;
    double charge_chance = 0;
    double aim_time = 0;
    Dash charge;
    double interval_after_wall = 0;
    Salvo saws;
    MEATSLICER_FIELDS(charge_chance, aim_time, charge, interval_after_wall, saws)
};

struct GoreCrownKit {
    using Mind = GoreCrownMind;
    static constexpr std::string_view variant_name = Mind::variant_name;
    Salvo ring;
    /// Replaces every second attack, once its tier is reached.
    Salvo fan;
    /// Joins a ring that falls on a third attack.
    Salvo second_ring;
    Summons summons;
    MEATSLICER_FIELDS(ring, fan, second_ring, summons)
};

struct KnifeFloorCrawlKit {
    using Mind = KnifeFloorCrawlMind;
    static constexpr std::string_view variant_name = Mind::variant_name;
    Marks knives;
    Figure follow_time;
    double follow_speed = 0;
    Salvo fan;
    Figure dash_chance;
    double enraged_dash_chance = 0;
    Figure dashes;
    Dash dash;
    double crouch_time = 0;
    int trail_from_tier = 0;
    MEATSLICER_FIELDS(knives, follow_time, follow_speed, fan, dash_chance, enraged_dash_chance, dashes, dash,
                      crouch_time, trail_from_tier)
};

struct VealMotherKit {
    using Mind = VealMotherMind;
    static constexpr std::string_view variant_name = Mind::variant_name;
    Salvo syringes;
    Summons summons;
    EnemyRef escort;
    Figure escorts;
    double escorts_below = 0;
    double escorted_exposure = 1;
    double escorted_pace = 1;
    double escorted_interval = 0;
    Salvo escorted_ring;
    MEATSLICER_FIELDS(syringes, summons, escort, escorts, escorts_below, escorted_exposure, escorted_pace,
                      escorted_interval, escorted_ring)
};

struct FlenserKit {
    using Mind = FlenserMind;
    static constexpr std::string_view variant_name = Mind::variant_name;
    Figure blinks;
    double fade_time = 0;
    Span distance_behind;
    /// It is gone for as long as this mark's warning.
    Marks arrival;
    Marks departure;
    Salvo strike;
    Dash retreat;
    MEATSLICER_FIELDS(blinks, fade_time, distance_behind, arrival, departure, strike, retreat)
};

struct HookRing {
    Figure count;
    double orbit = 0;
    Figure spin;
    bool backward = false;
    MEATSLICER_FIELDS(count, orbit, spin, backward)
};

struct HookChoirKit {
    using Mind = HookChoirMind;
    static constexpr std::string_view variant_name = Mind::variant_name;
    std::vector<HookRing> rings;
    double hook_radius = 0;
    double swing_time = 0;
    double swing_orbit = 0;
    double swing_spin = 1;
    double throw_speed = 0;
    Figure throw_homing;
    double regrow_time = 0;
    double first_fan = 0;
    double fan_interval = 0;
    Salvo fan;
    MEATSLICER_FIELDS(rings, hook_radius, swing_time, swing_orbit, swing_spin, throw_speed, throw_homing, regrow_time,
                      first_fan, fan_interval, fan)
};

struct FireCircle {
    int from_tier = 0;
    double distance = 0;
    MEATSLICER_FIELDS(from_tier, distance)
};

struct PlateFatherKit {
    using Mind = PlateFatherMind;
    static constexpr std::string_view variant_name = Mind::variant_name;
    int plates = 0;
    /// The share of his HP that costs one plate.
    double plate_health = 1;
    double plated_exposure = 1;
    double stagger_time = 0;
    Salvo ring;
    Marks fires;
    std::vector<FireCircle> fire_circles;
    MEATSLICER_FIELDS(plates, plate_health, plated_exposure, stagger_time, ring, fires, fire_circles)
};

struct AugerPrimeKit {
    using Mind = AugerPrimeMind;
    static constexpr std::string_view variant_name = Mind::variant_name;
    Beams beams;
    Salvo saws;
    MEATSLICER_FIELDS(beams, saws)
};

struct ScaldKit {
    using Mind = ScaldMind;
    static constexpr std::string_view variant_name = Mind::variant_name;
    Marks pools;
    int most_pools = 0;
    /// Joins every third attack.
    Salvo ring;
    MEATSLICER_FIELDS(pools, most_pools, ring)
};

/// One of The Foreman's attacks: so many blows, each with its own wind-up.
struct Job {
    ForemanMove move = ForemanMove::bolts;
    Figure blows;
    double wind_up = 0;
    MEATSLICER_FIELDS(move, blows, wind_up)
};

struct Shift {
    /// The share of his HP at which it begins.
    double below = 1;
    /// He goes to the middle of the room and stays there.
    bool holds_centre = false;
    std::vector<Job> jobs;
    MEATSLICER_FIELDS(below, holds_centre, jobs)
};

struct ForemanKit {
    using Mind = ForemanMind;
    static constexpr std::string_view variant_name = Mind::variant_name;
    std::vector<Shift> shifts;
    double change_time = 0;
    double change_exposure = 1;
    double march_speed = 0;
    Salvo bolts;
    Marks stamp;
    Summons crew;
    Salvo whistle;
    /// A wall of shots across the room. Its `gap` is the pixels between them.
    Volley line;
    double line_opening = 0;
    /// The furthest that the opening lies to one side of the player.
    double line_detour = 0;
    Dash charge;
    Salvo saws;
    Beams long_hand;
    Beams short_hand;
    Salvo chime;
    MEATSLICER_FIELDS(shifts, change_time, change_exposure, march_speed, bolts, stamp, crew, whistle, line,
                      line_opening, line_detour, charge, saws, long_hand, short_hand, chime)
};

using BossKit = std::variant<BoneSawKit, GoreCrownKit, KnifeFloorCrawlKit, VealMotherKit, FlenserKit, HookChoirKit,
                             PlateFatherKit, AugerPrimeKit, ScaldKit, ForemanKit>;

struct BossRow {
    std::string id;
    std::string name;
    std::string text;
    /// Outside the rotation: it comes only as a mode's `final_boss`.
    bool finale = false;
    double hp = 1;
    double speed = 0;
    double push = 3;
    double radius = 45;
    /// From one attack to the next.
    Figure interval;
    BossKit kit;
    // What every boss shares, unless its row says otherwise.
    int touch = 2;
    double health_per_floor = 0.3;
    double speed_per_cycle = 0.1;
    double enrage_below = 0.35;
    double enraged_pace = 1.35;
    double first_attack = 2.2;
    double first_summons = 4;
    /// The end of a cooldown that is spent on a tell, for attacks with no wind-up of their own.
    double tell_time = 0.5;
    /// Names its cries and its music. The kit names its art.
    std::string voice;
    MEATSLICER_FIELDS(id, name, text, finale, hp, speed, push, radius, interval, kit, touch, health_per_floor,
                      speed_per_cycle, enrage_below, enraged_pace, first_attack, first_summons, tell_time, voice)
};

} // namespace meatslicer::sim
