#include "sim/modes/day_shift/stations/bench.hpp"

namespace meatslicer::sim::day_shift {
namespace {

using Digits = std::array<int, 4>;

/// No digit comes twice, so that swapping two always makes another number.
Digits draw_digits(Random& random) {
    std::array digits{1, 2, 3, 4, 5, 6, 7, 8, 9};
    random.shuffle(digits);
    return {digits[0], digits[1], digits[2], digits[3]};
}

int number_of(const Digits& digits) {
    int number = 0;
    for (const int digit : digits) {
        number = number * 10 + digit;
    }
    return number;
}

} // namespace

void lay_out(const Bench& bench, Archive& archive) {
    Random& random = bench.tick.random();
    const int misfiled = random.below(bench.rules.archive.sleeves);
    for (int place = 0; place < bench.rules.archive.sleeves; ++place) {
        Digits digits = draw_digits(random);
        const int label = number_of(digits);
        if (place == misfiled) {
            const int first = random.below(digits.size() - 1);
            std::swap(digits[first], digits[first + 1]);
        }
        archive.sleeves.push_back({.label = label, .disc = number_of(digits)});
    }
}

void work_on(const Bench& bench, Archive& archive, const Hands& hands) {
    if (hands.step) {
        bench.move_choice(archive.chosen, stride_of(*hands.step), static_cast<int>(archive.sleeves.size()));
    }
    const Sleeve& chosen = archive.sleeves[archive.chosen];
    if (hands.holds_up && chosen.out == 0) {
        bench.report(deeds::disc_slid);
    }
    const double slid = dt / bench.rules.archive.slide;
    for (Sleeve& sleeve : archive.sleeves) {
        sleeve.out = std::clamp(sleeve.out + (hands.holds_up && &sleeve == &chosen ? slid : -slid), 0.0, 1.0);
    }
    if (hands.presses_fire) {
        bench.finish(chosen.disc != chosen.label);
    }
}

} // namespace meatslicer::sim::day_shift
