#include "sim/modes/day_shift/stations/bench.hpp"

#include "sim/modes/day_shift/rage.hpp"

namespace meatslicer::sim::day_shift {

Bench::Bench(Tick& tick)
    : tick(tick), rules(tick.rules.day_shift.stations), office(state_of(tick.world).office),
      sitting(*state_of(tick.world).worker.sitting), workplace(office.workplaces[sitting.station]),
      place(site_of(tick.world, tick.content).stations[sitting.station]) {}

void Bench::report(std::string_view deed, double amount) const {
    day_shift::report(tick, deed, {.position = place.at, .amount = amount});
}

void Bench::move_choice(int& choice, int stride, int count) const {
    const int next = choice + stride;
    if (next >= 0 && next < count) {
        choice = next;
        report(deeds::cursor_moved);
    }
}

void Bench::set_back(std::string_view deed) const {
    workplace.soured = true;
    provoke(tick.world, tick.rules.day_shift.rage.botch * rules.setback);
    report(deed);
}

void Bench::finish(bool is_clean) const {
    const DayShiftRules& job = tick.rules.day_shift;
    --workplace.backlog;
    sitting.verdict = is_clean ? Verdict::clean : Verdict::botched;
    sitting.wait = rules.pause;
    if (is_clean) {
        ++office.work[place.kind].clean;
        provoke(tick.world, workplace.soured ? 0 : -job.rage.relief);
        report(deeds::work_done, job.shift.wages[place.kind]);
    } else {
        ++office.work[place.kind].botched;
        provoke(tick.world, job.rage.botch);
        report(deeds::work_botched);
    }
}

} // namespace meatslicer::sim::day_shift
