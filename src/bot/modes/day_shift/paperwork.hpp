#pragma once

#include "bot/observation.hpp"
#include "meatslicer/sim/input.hpp"
#include "meatslicer/sim/modes/day_shift/stations.hpp"

namespace meatslicer::bot {

/// Works the station that the butcher sits at, at a person's pace and by what a person could see of it.
class Paperwork {
public:
    /// For each tick of sitting. It never gets up.
    sim::Input play(const Observation& seen);

private:
    /// Keys that are held for a time, and then let go for a time. Both are seconds.
    struct Gesture {
        sim::Input keys;
        double hold = sim::dt;
        double rest = 0;
    };

    /// What is remembered of the piece in hand.
    struct Piece {
        core::Random whim;
        /// Its mind is elsewhere, so it will overlook one thing.
        bool is_careless = false;
        /// It has taken in what now lies before it.
        bool has_looked = false;
        /// From -1 to 1: how far out its eye is.
        double squint = 0;
        sim::Side browsing = sim::Side::east;
    };

    static Gesture tap(sim::Input keys, double rest);
    /// A pause to take something in, the first time that it is asked for.
    std::optional<Gesture> look(double seconds);

    Gesture next(const Observation& seen, const sim::day_shift::Spreadsheet& sheet);
    Gesture next(const Observation& seen, const sim::day_shift::Photocopier& copier);
    Gesture next(const Observation& seen, const sim::day_shift::Staples& bundle);
    Gesture next(const Observation& seen, const sim::day_shift::Guillotine& guillotine);
    Gesture next(const Observation& seen, const sim::day_shift::BagRoll& bag);
    Gesture next(const Observation& seen, const sim::day_shift::Archive& archive);
    Gesture take_up_piece(const Observation& seen);

    Gesture gesture_;
    Piece piece_;
    bool has_piece_ = false;
    std::int64_t last_tick_ = 0;
    /// Where the blade was last seen to fall. Until then it trusts the guide.
    double blade_ = 0;
};

} // namespace meatslicer::bot
