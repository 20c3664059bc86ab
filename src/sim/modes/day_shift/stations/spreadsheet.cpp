#include "sim/modes/day_shift/stations/bench.hpp"

namespace meatslicer::sim::day_shift {
namespace {

constexpr int least_figure = 10'000;
constexpr int greatest_figure = 99'999;
/// The cursor starts at least this many steps from the cell on the slip.
constexpr int shortest_way = 3;
/// By then he is watching the figure, and not the cursor.
constexpr int earliest_drift = 2;

template <class Wanted>
Cell any_cell(Random& random, Wanted is_wanted) {
    core::FixedList<Cell, Spreadsheet::columns * Spreadsheet::rows> cells;
    for (int row = 0; row < Spreadsheet::rows; ++row) {
        for (int column = 0; column < Spreadsheet::columns; ++column) {
            if (is_wanted(Cell{column, row})) {
                cells.push({column, row});
            }
        }
    }
    return cells[random.below(cells.size())];
}

int steps_between(Cell from, Cell to) {
    return std::abs(to.column - from.column) + std::abs(to.row - from.row);
}

void key_digit(const Bench& bench, Spreadsheet& sheet) {
    ++sheet.typed;
    bench.sitting.wait = bench.rules.spreadsheet.keystroke;
    bench.report(deeds::digit_keyed, sheet.typed);
    if (sheet.typed == Spreadsheet::digits) {
        bench.finish(sheet.cursor == sheet.wanted);
    } else if (sheet.typed == sheet.drifts_after) {
        sheet.cursor = any_cell(bench.tick.random(), [&](Cell cell) { return steps_between(cell, sheet.cursor) == 1; });
    }
}

} // namespace

void lay_out(const Bench& bench, Spreadsheet& sheet) {
    Random& random = bench.tick.random();
    sheet.wanted = any_cell(random, [](Cell) { return true; });
    sheet.cursor = any_cell(random, [&](Cell cell) { return steps_between(cell, sheet.wanted) >= shortest_way; });
    sheet.figure = random.whole(least_figure, greatest_figure);
    if (random.chance(bench.rules.spreadsheet.drift_chance)) {
        sheet.drifts_after = random.whole(earliest_drift, Spreadsheet::digits - 1);
    }
}

void work_on(const Bench& bench, Spreadsheet& sheet, const Hands& hands) {
    if (hands.step && outward(*hands.step).x != 0) {
        bench.move_choice(sheet.cursor.column, stride_of(*hands.step), Spreadsheet::columns);
    } else if (hands.step) {
        bench.move_choice(sheet.cursor.row, stride_of(*hands.step), Spreadsheet::rows);
    }
    if (hands.presses_fire) {
        key_digit(bench, sheet);
    }
}

} // namespace meatslicer::sim::day_shift
