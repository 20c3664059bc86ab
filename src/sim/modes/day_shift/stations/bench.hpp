#pragma once

#include "sim/modes/day_shift/deed.hpp"
#include "sim/modes/day_shift/stations/hands.hpp"

namespace meatslicer::sim::day_shift {

/// The station that the butcher sits at, for one tick.
struct Bench {
    /// He must be sitting.
    explicit Bench(Tick& tick);

    Tick& tick;
    const StationRules& rules;
    Office& office;
    Sitting& sitting;
    Workplace& workplace;
    const StationPlace& place;

    void report(std::string_view deed, double amount = 0) const;
    /// Moves a choice among `count` by `stride`, as far as the ends allow.
    void move_choice(int& choice, int stride, int count) const;
    /// The piece goes on, but is no relief any more.
    void set_back(std::string_view deed) const;
    void finish(bool is_clean) const;
};

// Each station's own rules: a new piece of work, and one tick of it.
void lay_out(const Bench& bench, Spreadsheet& sheet);
void work_on(const Bench& bench, Spreadsheet& sheet, const Hands& hands);

void lay_out(const Bench& bench, Photocopier& copier);
void work_on(const Bench& bench, Photocopier& copier, const Hands& hands);

void lay_out(const Bench& bench, Staples& bundle);
void work_on(const Bench& bench, Staples& bundle, const Hands& hands);
/// Tears the sheet if a staple is lifted.
void walk_away_from(const Bench& bench, Staples& bundle);

void lay_out(const Bench& bench, Guillotine& guillotine);
void work_on(const Bench& bench, Guillotine& guillotine, const Hands& hands);

void lay_out(const Bench& bench, BagRoll& bag);
void work_on(const Bench& bench, BagRoll& bag, const Hands& hands);

void lay_out(const Bench& bench, Archive& archive);
void work_on(const Bench& bench, Archive& archive, const Hands& hands);

/// Rubbing in vain is counted no further.
inline constexpr int most_rubs = 999;

} // namespace meatslicer::sim::day_shift
