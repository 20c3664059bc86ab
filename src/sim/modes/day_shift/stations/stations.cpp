#include "sim/modes/day_shift/stations/stations.hpp"

#include "sim/modes/day_shift/rage.hpp"
#include "sim/modes/day_shift/stations/bench.hpp"

namespace meatslicer::sim::day_shift {
namespace {

/// The keys that walked him to the station do nothing there for this long.
constexpr double settling = 0.15;

Task blank_task(StationKind kind) {
    switch (kind) {
    case StationKind::spreadsheet: return Spreadsheet{};
    case StationKind::photocopier: return Photocopier{};
    case StationKind::staples: return Staples{};
    case StationKind::guillotine: return Guillotine{};
    case StationKind::bag_roll: return BagRoll{};
    case StationKind::archive: break;
    }
    return Archive{};
}

void take_next_piece(const Bench& bench) {
    bench.sitting.verdict = Verdict::open;
    bench.workplace.soured = false;
    std::visit([&](auto& task) { lay_out(bench, task); }, bench.workplace.task.emplace(blank_task(bench.place.kind)));
}

} // namespace

void open_stations(Tick& tick) {
    const DayShiftRules& rules = tick.rules.day_shift;
    Office& office = state_of(tick.world).office;
    office.workplaces.assign(site_of(tick.world, tick.content).stations.size(), {.backlog = rules.shift.first_backlog});
    office.next_delivery = rules.shift.delivery;
    const double error = rules.stations.guillotine.error.draw(tick.random());
    office.guide_error = tick.random().chance(0.5) ? error : -error;
}

void deliver_work(Tick& tick) {
    const ShiftRules& rules = tick.rules.day_shift.shift;
    Office& office = state_of(tick.world).office;
    if (!runs_out(office.next_delivery)) {
        return;
    }
    office.next_delivery = rules.delivery;
    int pieces = 0;
    for (Workplace& workplace : office.workplaces) {
        if (workplace.backlog < rules.most_backlog) {
            ++workplace.backlog;
            ++pieces;
        }
    }
    if (pieces > 0) {
        report(tick, deeds::work_delivered, pieces);
    }
}

void sit_down(Tick& tick, int station) {
    DayShiftState& state = state_of(tick.world);
    if (station >= std::ssize(state.office.workplaces) || state.office.workplaces[station].backlog == 0) {
        report(tick, deeds::refused);
        return;
    }
    state.worker.sitting = Sitting{.station = station, .wait = settling};
    const Bench bench(tick);
    if (!bench.workplace.task) {
        take_next_piece(bench);
    }
    bench.report(deeds::sat_down);
}

void get_up(Tick& tick) {
    Worker& worker = state_of(tick.world).worker;
    if (!worker.sitting) {
        return;
    }
    const Bench bench(tick);
    if (bench.sitting.verdict != Verdict::open) {
        bench.workplace = {.backlog = bench.workplace.backlog};
    } else if (auto* bundle = std::get_if<Staples>(&*bench.workplace.task)) {
        walk_away_from(bench, *bundle);
    }
    bench.report(deeds::got_up);
    worker.sitting.reset();
    worker.must_let_go = true;
}

void work(Tick& tick, const Input& input) {
    const Bench bench(tick);
    Sitting& sitting = bench.sitting;
    provoke(tick.world, tick.rules.day_shift.rage.work * dt);
    const Hands hands = read_hands(sitting, bench.place.kind, input, state_of(tick.world).worker.was_firing);
    if (!runs_out(sitting.wait)) {
        return;
    }
    if (sitting.verdict == Verdict::open) {
        std::visit([&](auto& task) { work_on(bench, task, hands); }, *bench.workplace.task);
    } else if (bench.workplace.backlog > 0) {
        take_next_piece(bench);
    } else {
        get_up(tick);
    }
}

} // namespace meatslicer::sim::day_shift
