#include "sim/modes/day_shift/stations/bench.hpp"

namespace meatslicer::sim::day_shift {
namespace {

constexpr std::size_t sides = 4;

void tear(const Bench& bench, Staples& bundle) {
    // What is pulled stays in view, until the new bundle comes.
    bundle.lifted = false;
    bundle.strain = 0;
    bundle.reprinting = bench.rules.staples.reprint;
    bench.set_back(deeds::sheet_torn);
}

void pull(const Bench& bench, Staples& bundle) {
    bundle.lifted = false;
    bundle.strain = 0;
    ++bundle.pulled;
    bench.report(deeds::staple_pulled, bundle.pulled);
    if (bundle.pulled == std::ssize(bundle.bends)) {
        bench.finish(true);
    }
}

} // namespace

void lay_out(const Bench& bench, Staples& bundle) {
    bundle = {};
    for (int staple = 0; staple < bench.rules.staples.count; ++staple) {
        bundle.bends.push_back(static_cast<Side>(bench.tick.random().below(sides)));
    }
}

void work_on(const Bench& bench, Staples& bundle, const Hands& hands) {
    if (bundle.reprinting > 0) {
        if (runs_out(bundle.reprinting)) {
            lay_out(bench, bundle);
        }
    } else if (bundle.lifted) {
        bundle.strain += dt;
        if (hands.push == bundle.bends[bundle.pulled]) {
            pull(bench, bundle);
        } else if (hands.push || bundle.strain >= bench.rules.staples.tears_after) {
            tear(bench, bundle);
        }
    } else if (hands.presses_fire) {
        bundle.lifted = true;
        bench.report(deeds::staple_lifted);
    }
}

void walk_away_from(const Bench& bench, Staples& bundle) {
    if (bundle.lifted) {
        tear(bench, bundle);
    }
}

} // namespace meatslicer::sim::day_shift
