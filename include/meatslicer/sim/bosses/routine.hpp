#pragma once

#include "meatslicer/sim/bosses/kit.hpp"

#include <string>

// The frame of a zone's boss. Each phase goes round a written order of patterns, each pattern is a list of steps and
// then a rest, and each step is a tell and what it lets loose.
namespace meatslicer::sim {

/// `target` and `bank` are fixed as the tell begins; `bank` comes at the target off a wall. `tracking` follows the
/// target to the last round, and `kept` is the way that the body already faces.
MEATSLICER_ENUM(BossAim, target, tracking, bank, kept)

/// Where marks fall: the first under the target and the rest scattered, in a ring about the body, or down the aim.
MEATSLICER_ENUM(BossMarking, target, ring, line)

struct BossMarks {
    Marks marks;
    BossMarking where = BossMarking::target;
    /// A ring's radius, or the space between two in a line.
    double distance = 0;
    /// Each is seen to fly there from the body.
    bool lobbed = false;
    MEATSLICER_FIELDS(marks, where, distance, lobbed)
};

/// A wall of shots that crosses the room, along it and across it by turns.
struct BossWall {
    /// Its `gap` is the pixels between them.
    Volley shots;
    double opening = 0;
    /// The furthest that the opening lies to one side of the target.
    double detour = 0;
    MEATSLICER_FIELDS(shots, opening, detour)
};

/// A loop of shots that falls about the target and draws tight.
struct BossNoose {
    /// Its `gap` is the pixels between them.
    Volley shots;
    double radius = 0;
    /// In radians. It lies the step's `turn` from the way to the middle of the room.
    double opening = 0;
    MEATSLICER_FIELDS(shots, radius, opening)
};

struct BossRush {
    Dash dash;
    /// How many walls it comes off. The next one stops it.
    int banks = 0;
    /// Fired at each wall.
    Salvo impact;
    MEATSLICER_FIELDS(dash, banks, impact)
};

/// A jump to where the target stood as the tell began.
struct BossPounce {
    double flight = 0;
    double radius = 0;
    /// Fired on landing.
    Salvo impact;
    MEATSLICER_FIELDS(flight, radius, impact)
};

struct BossStep {
    /// Chooses the pose and the sounds.
    BossMove move = BossMove::fan;
    double wind_up = 0.6;
    /// Each has a tell of its own.
    Figure times{.base = 1};
    BossAim aim = BossAim::target;
    /// Added to the aim. A ring's gap is centred on the aim, so this is how far the target must walk.
    double turn = 0;
    /// Every second time is the mirror image: `turn`, `sweep`, curves and beams all go the other way.
    bool mirrors = false;
    /// The salvo and the marks come in this many rounds, `interval` apart, each `sweep` further round than the last.
    Figure rounds{.base = 1};
    double interval = 0.1;
    double sweep = 0;
    /// From the last round to the next tell, at least.
    double pause = 0;
    Salvo salvo;
    std::optional<BossMarks> marks;
    /// Lit as the tell begins, since they have a warning of their own.
    std::optional<Beams> beams;
    std::optional<BossWall> wall;
    std::optional<BossNoose> noose;
    std::optional<BossRush> rush;
    std::optional<BossPounce> pounce;
    std::optional<Summons> summons;
    /// Names something that only this boss's kit knows how to do.
    std::string trick;
    MEATSLICER_FIELDS(move, wind_up, times, aim, turn, mirrors, rounds, interval, sweep, pause, salvo, marks, beams,
                      wall, noose, rush, pounce, summons, trick)
};

struct BossPattern {
    std::string name;
    /// It walks to the middle of the room first.
    bool from_centre = false;
    std::vector<BossStep> steps;
    /// How long it then stands winded.
    double rest = 0;
    MEATSLICER_FIELDS(name, from_centre, steps, rest)
};

struct BossPhase {
    /// The share of its HP at which it begins.
    double below = 1;
    /// Names of patterns.
    std::vector<std::string> order;
    MEATSLICER_FIELDS(below, order)
};

struct Routine {
    std::vector<BossPhase> phases;
    std::vector<BossPattern> patterns;
    double winded_exposure = 1.3;
    /// The pause between two phases.
    double change_time = 1.6;
    double change_exposure = 0.1;
    double march_speed = 190;
    MEATSLICER_FIELDS(phases, patterns, winded_exposure, change_time, change_exposure, march_speed)
};

namespace zone_boss {

/// Between two patterns it chases, or walks to the middle of the room.
struct Strolling {
    double marched = 0;
    MEATSLICER_FIELDS(marched)
};

struct Telling {
    double left = 0;
    std::optional<LineCall> line;
    std::optional<NooseCall> noose;
    MEATSLICER_FIELDS(left, line, noose)
};

/// Until the last round has left, the pause is over and the body has come to rest.
struct Attacking {
    int rounds = 0;
    double next_round = 0;
    MEATSLICER_FIELDS(rounds, next_round)
};

struct Winded {
    double left = 0;
    MEATSLICER_FIELDS(left)
};

struct ChangingPhase {
    double left = 0;
    MEATSLICER_FIELDS(left)
};

using State = std::variant<Strolling, Telling, Attacking, Winded, ChangingPhase>;

} // namespace zone_boss

/// How far through its routine a boss is.
struct RoutinePlace {
    zone_boss::State state;
    int phase = 0;
    /// A place in the phase's order: the pattern under way, else the next.
    int pattern = 0;
    int step = 0;
    /// How many times this step has been done.
    int times = 0;
    bool mirrored = false;
    MEATSLICER_FIELDS(state, phase, pattern, step, times, mirrored)
};

const BossPattern& pattern_at(const Routine& routine, const RoutinePlace& place);
Forecast forecast_at(const Routine& routine, const RoutinePlace& place);
double next_phase_at(const Routine& routine, const RoutinePlace& place);
bool lies_in(const Routine& routine, const RoutinePlace& place);
void check_routine(Checker& checker, const Routine& routine, bool (*knows_trick)(std::string_view));

/// The base of a kit that has a `Routine routine`, with a mind that has a `RoutinePlace place`. `Trick` is an enum of
/// what its steps may name. Its `think` calls `play_routine`, and carries out the tricks.
template <class Kit, class ItsMind, class Trick>
struct RoutineKit : BasicKit<ItsMind> {
    Forecast forecast(const ItsMind& mind, BossMove) const { return forecast_at(written(), mind.place); }
    double next_phase(const ItsMind& mind) const { return next_phase_at(written(), mind.place); }
    bool fits(const ItsMind& mind) const { return lies_in(written(), mind.place); }
    void check(Checker& checker) const {
        check_routine(checker, written(),
                      [](std::string_view name) { return core::enum_named<Trick>(name).has_value(); });
    }

private:
    const Routine& written() const { return static_cast<const Kit&>(*this).routine; }
};

} // namespace meatslicer::sim
