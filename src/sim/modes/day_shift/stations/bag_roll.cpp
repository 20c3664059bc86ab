#include "sim/modes/day_shift/stations/bench.hpp"

namespace meatslicer::sim::day_shift {
namespace {

void turn_over(const Bench& bench, BagRoll& bag) {
    bag.opens_here = !bag.opens_here;
    bag.turned_over = !bag.turned_over;
    bag.rubs = 0;
    bag.last_rub = 0;
    bag.turning = bench.rules.bag_roll.turn;
    bench.report(deeds::bag_turned);
}

void rub(const Bench& bench, BagRoll& bag, int way) {
    bag.last_rub = way;
    bag.rubs = std::min(bag.rubs + 1, most_rubs);
    bench.report(deeds::bag_rubbed, way);
    if (bag.opens_here && bag.rubs >= bag.rubs_needed) {
        bench.finish(true);
    }
}

} // namespace

void lay_out(const Bench& bench, BagRoll& bag) {
    Random& random = bench.tick.random();
    bag.opens_here = random.chance(0.5);
    bag.rubs_needed = static_cast<int>(std::lround(bench.rules.bag_roll.rubs.draw(random)));
}

void work_on(const Bench& bench, BagRoll& bag, const Hands& hands) {
    if (!runs_out(bag.turning)) {
        return;
    }
    if (hands.presses_use) {
        turn_over(bench, bag);
    } else if (hands.push && stride_of(*hands.push) != bag.last_rub) {
        rub(bench, bag, stride_of(*hands.push));
    }
}

} // namespace meatslicer::sim::day_shift
