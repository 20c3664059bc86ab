#pragma once

#include "meatslicer/sim/bosses/kit.hpp"

// The Foreman has a phase for each of his shifts, in which he goes round a list of jobs.
namespace meatslicer::sim {

namespace the_foreman {

/// Between two jobs he chases, or walks to the middle of the room.
struct Resting {};

struct WindingUp {
    double left = 0;
    /// Set when the blow is a wall of hooks.
    std::optional<LineCall> line;
    MEATSLICER_FIELDS(left, line)
};

struct Charging {};

/// The pause in which he turns into the new shift's shape.
struct ChangingShift {
    double left = 0;
    MEATSLICER_FIELDS(left)
};

using State = std::variant<Resting, WindingUp, Charging, ChangingShift>;

} // namespace the_foreman

struct ForemanMind {
    static constexpr std::string_view variant_name = "the_foreman";
    the_foreman::State state;
    int shift = 0;
    /// A place in the shift's jobs: the one under way, else the next.
    int job = 0;
    /// How many of this job's blows have landed.
    int blows = 0;
    bool hands_run_backward = false;
    MEATSLICER_FIELDS(state, shift, job, blows, hands_run_backward)
};

MEATSLICER_ENUM(ForemanMove, bolts, stamps, whistle, line, charge, saws, hands)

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

struct ForemanKit : BasicKit<ForemanMind> {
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

    void think(BossTurn& boss, Mind& mind) const;
    Forecast forecast(const Mind& mind, BossMove move) const;
    double next_phase(const Mind& mind) const;
    void check(Checker& checker) const;
    bool fits(const Mind& mind) const;
};

} // namespace meatslicer::sim
