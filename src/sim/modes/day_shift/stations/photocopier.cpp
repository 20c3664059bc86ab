#include "sim/modes/day_shift/stations/bench.hpp"

namespace meatslicer::sim::day_shift {
namespace {

constexpr int tray_count = static_cast<int>(Photocopier::trays.size());

void run_copies(const Bench& bench, Photocopier& copier) {
    copier.pass += dt / bench.rules.photocopier.pass;
    if (copier.pass < 1 - 1e-9) {
        return;
    }
    copier.pass = 0;
    --copier.copies_left;
    bench.report(deeds::copy_made);
    if (copier.copies_left == 0) {
        bench.finish(true);
    } else if (copier.copies_left == copier.jams_at) {
        copier.jammed = true;
        bench.report(deeds::copier_jammed);
    }
}

void hunt_jam(const Bench& bench, Photocopier& copier, const Hands& hands) {
    if (hands.step) {
        int level = static_cast<int>(std::ranges::find(copier.order, copier.chosen) - copier.order.begin());
        bench.move_choice(level, stride_of(*hands.step), tray_count);
        copier.chosen = copier.order[level];
    }
    if (!hands.presses_use) {
        return;
    }
    copier.tray_out = bench.rules.photocopier.tray;
    bench.report(deeds::tray_pulled);
    if (copier.chosen == copier.wanted) {
        copier.jammed = false;
    } else {
        bench.set_back(deeds::wrong_tray);
    }
}

} // namespace

void lay_out(const Bench& bench, Photocopier& copier) {
    Random& random = bench.tick.random();
    copier.copies_left = bench.rules.photocopier.copies;
    copier.jams_at = random.whole(1, copier.copies_left - 1);
    copier.wanted = random.below(tray_count);
    random.shuffle(copier.order);
    copier.chosen = copier.order.front();
}

void work_on(const Bench& bench, Photocopier& copier, const Hands& hands) {
    if (!runs_out(copier.tray_out)) {
        return;
    }
    if (copier.jammed) {
        hunt_jam(bench, copier, hands);
    } else if (hands.holds_fire) {
        run_copies(bench, copier);
    }
}

} // namespace meatslicer::sim::day_shift
