#include "sim/modes/day_shift/stations/bench.hpp"
#include "sim/modes/day_shift/stations/stations.hpp"

namespace meatslicer::sim::day_shift {
namespace {

constexpr double longest_wait = 60;
constexpr double longest_time = 1e9;
constexpr int most_pieces = 1'000'000;
// What a close-up has space for.
constexpr int most_staples = 8;
constexpr int most_sleeves = 8;
constexpr int widest_figure = 99'999;
constexpr int widest_label = 9999;
constexpr double longest_travel = 200;
constexpr double fastest_sheet = 1000;

/// A time that something is divided by.
void check_duration(Checker& check, double seconds, std::string_view path) {
    check.positive(seconds, path);
    check.between(seconds, 0, longest_wait, path);
}

void check_guillotine_rules(Checker& check, const GuillotineRules& rules) {
    check.between(rules.travel, 1, longest_travel, "rules.day_shift.stations.guillotine.travel");
    check.require(rules.error.low >= 0 && rules.error.low <= rules.error.high && rules.error.high <= rules.travel,
                  "rules.day_shift.stations.guillotine.error", "must run from low to high, within 0 and the travel");
    check.between(rules.tolerance, 1, longest_travel, "rules.day_shift.stations.guillotine.tolerance");
    check.between(rules.speed, 1, fastest_sheet, "rules.day_shift.stations.guillotine.speed");
    check_duration(check, rules.stroke, "rules.day_shift.stations.guillotine.stroke");
}

void check_cell(Checker& check, Cell cell, std::string_view path) {
    check.require(cell.column >= 0 && cell.column < Spreadsheet::columns && cell.row >= 0 &&
                      cell.row < Spreadsheet::rows,
                  path, "must be on the sheet");
}

// `to_do` is 1 for a piece that has no verdict yet, and so must have a step left, and otherwise 0.
void check_task(Checker& check, const Spreadsheet& sheet, int to_do) {
    check_cell(check, sheet.cursor, "task.cursor");
    check_cell(check, sheet.wanted, "task.wanted");
    check.between(sheet.figure, 0, widest_figure, "task.figure");
    check.between(sheet.typed, 0, Spreadsheet::digits - to_do, "task.typed");
    check.between(sheet.drifts_after, 0, Spreadsheet::digits - 1, "task.drifts_after");
}

void check_task(Checker& check, const Photocopier& copier, int to_do) {
    constexpr double last_tray = Photocopier::trays.size() - 1;
    check.between(copier.copies_left, to_do, most_count, "task.copies_left");
    check.between(copier.pass, 0, 1, "task.pass");
    check.between(copier.jams_at, 0, most_count, "task.jams_at");
    check.between(copier.wanted, 0, last_tray, "task.wanted");
    check.between(copier.chosen, 0, last_tray, "task.chosen");
    check.require(std::ranges::is_permutation(copier.order, Photocopier{}.order), "task.order",
                  "must hold each tray once");
    check.between(copier.tray_out, 0, longest_wait, "task.tray_out");
}

void check_task(Checker& check, const Staples& bundle, int to_do) {
    const auto staples = static_cast<double>(bundle.bends.size());
    check.require(staples >= 1 && staples <= most_staples, "task.bends", "must hold from 1 to 8");
    check.between(bundle.pulled, 0, staples - (bundle.lifted ? 1 : to_do), "task.pulled");
    check.between(bundle.strain, 0, bundle.lifted ? longest_wait : 0, "task.strain");
    check.between(bundle.reprinting, 0, longest_wait, "task.reprinting");
}

void check_task(Checker& check, const Guillotine& guillotine, int to_do) {
    check.between(guillotine.line, -longest_travel, longest_travel, "task.line");
    check.between(guillotine.speed, -fastest_sheet, fastest_sheet, "task.speed");
    check.between(guillotine.falling.value_or(0), 0, longest_wait + 1 - to_do, "task.falling");
}

void check_task(Checker& check, const BagRoll& bag, int /*to_do*/) {
    check.between(bag.rubs, 0, most_rubs, "task.rubs");
    check.between(bag.rubs_needed, 1, most_count, "task.rubs_needed");
    check.between(bag.last_rub, -1, 1, "task.last_rub");
    check.between(bag.turning, 0, longest_wait, "task.turning");
}

void check_task(Checker& check, const Archive& archive, int /*to_do*/) {
    const auto sleeves = static_cast<double>(archive.sleeves.size());
    check.require(sleeves >= 2 && sleeves <= most_sleeves, "task.sleeves", "must hold from 2 to 8");
    check.between(archive.chosen, 0, sleeves - 1, "task.chosen");
    check.each("task.sleeves", archive.sleeves, [&](const Sleeve& sleeve) {
        check.between(sleeve.label, 0, widest_label, "label");
        check.between(sleeve.disc, 0, widest_label, "disc");
        check.between(sleeve.out, 0, 1, "out");
    });
}

void check_workplace(Checker& check, const Workplace& workplace, StationKind kind, bool has_verdict) {
    const int to_do = workplace.task && !has_verdict ? 1 : 0;
    check.between(workplace.backlog, to_do, most_pieces, "backlog");
    if (workplace.task) {
        check.require(workplace.task->index() == static_cast<std::size_t>(kind), "task",
                      "must be of the station's kind");
        std::visit([&](const auto& task) { check_task(check, task, to_do); }, *workplace.task);
    }
}

void check_sitting(Checker& check, const Sitting& sitting, const Office& office) {
    check.require(sitting.station >= 0 && sitting.station < std::ssize(office.workplaces) &&
                      office.workplaces[sitting.station].task,
                  "mode.day_shift.worker.sitting.station", "must be a station with work in hand");
    check.between(sitting.wait, 0, longest_wait, "mode.day_shift.worker.sitting.wait");
    check.between(sitting.leant_for, 0, longest_time, "mode.day_shift.worker.sitting.leant_for");
}

} // namespace

void check_station_rules(Checker& check, const Content& content) {
    const StationRules& rules = content.rules.day_shift.stations;
    check_duration(check, rules.pause, "rules.day_shift.stations.pause");
    check.between(rules.setback, 0, 1, "rules.day_shift.stations.setback");
    check.between(rules.spreadsheet.drift_chance, 0, 1, "rules.day_shift.stations.spreadsheet.drift_chance");
    check.between(rules.spreadsheet.keystroke, 0, longest_wait, "rules.day_shift.stations.spreadsheet.keystroke");
    check.between(rules.photocopier.copies, 1, most_count, "rules.day_shift.stations.photocopier.copies");
    check_duration(check, rules.photocopier.pass, "rules.day_shift.stations.photocopier.pass");
    check_duration(check, rules.photocopier.tray, "rules.day_shift.stations.photocopier.tray");
    check.between(rules.staples.count, 1, most_staples, "rules.day_shift.stations.staples.count");
    check_duration(check, rules.staples.tears_after, "rules.day_shift.stations.staples.tears_after");
    check_duration(check, rules.staples.reprint, "rules.day_shift.stations.staples.reprint");
    check_guillotine_rules(check, rules.guillotine);
    check.between(rules.bag_roll.rubs.low, 1, most_count, "rules.day_shift.stations.bag_roll.rubs.low");
    check.between(rules.bag_roll.rubs.high, rules.bag_roll.rubs.low, most_count,
                  "rules.day_shift.stations.bag_roll.rubs.high");
    check_duration(check, rules.bag_roll.turn, "rules.day_shift.stations.bag_roll.turn");
    check.between(rules.archive.sleeves, 2, most_sleeves, "rules.day_shift.stations.archive.sleeves");
    check_duration(check, rules.archive.slide, "rules.day_shift.stations.archive.slide");
}

void check_station_state(Checker& check, const World& world, const Content& content) {
    const Office& office = state_of(world).office;
    const std::optional<Sitting>& sitting = state_of(world).worker.sitting;
    const std::vector<StationPlace>& stations = site_of(world, content).stations;
    check.require(office.workplaces.size() == stations.size() ||
                      (office.workplaces.empty() && job_of(world, content) != Job::shift),
                  "mode.day_shift.office.workplaces", "must hold one for each of the site's stations");
    check.between(office.next_delivery, 0, longest_time, "mode.day_shift.office.next_delivery");
    check.between(office.guide_error, -longest_travel, longest_travel, "mode.day_shift.office.guide_error");
    for (const Piecework& work : office.work.values) {
        check.between(work.clean, 0, most_pieces, "mode.day_shift.office.work");
        check.between(work.botched, 0, most_pieces, "mode.day_shift.office.work");
    }
    if (sitting) {
        check_sitting(check, *sitting, office);
    }
    int station = 0;
    check.each("mode.day_shift.office.workplaces", office.workplaces, [&](const Workplace& workplace) {
        const bool has_verdict = sitting && sitting->station == station && sitting->verdict != Verdict::open;
        check_workplace(check, workplace, stations[station++].kind, has_verdict);
    });
}

} // namespace meatslicer::sim::day_shift
