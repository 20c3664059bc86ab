#include "app/screens/stat_sheet.hpp"

#include <algorithm>
#include <cmath>

namespace meatslicer::app {
namespace {

constexpr double column_gap = 18;
constexpr double tallest_row = 26;
constexpr double least_roomy_row = 17;

platform::Color ink_of(words::Standing standing) {
    switch (standing) {
    case words::Standing::better: return palette::green_ink;
    case words::Standing::worse: return palette::red_ink;
    case words::Standing::plain: break;
    }
    return palette::ink;
}

} // namespace

void print_stats(Ui& ui, const Rect& area, std::span<const words::StatLine> lines, int columns) {
    const int rows = (static_cast<int>(lines.size()) + columns - 1) / columns;
    const double height = std::min(tallest_row, std::floor(area.height() / rows));
    const bool roomy = height >= least_roomy_row;
    for (int index = 0; index < std::ssize(lines); ++index) {
        const words::StatLine& line = lines[index];
        const Rect column = grid_cell(area, columns, 1, index / rows, column_gap);
        Rect row = Rect::sized(column.left, column.top + index % rows * height, column.width(), height);
        if (index % rows % 2 == 0) {
            ui.painter().fill(padded(row, -4), palette::faint_ink.faded(0.14));
        }
        const Face face = roomy ? Face::strong : Face::small;
        ui.text(cut_right(row, ui.fonts().width(line.figure, face), 4), line.figure, {face, ink_of(line.standing)});
        ui.text(
            row, line.name,
            {ui.fitting_face(line.name, row.width(), {roomy ? Face::body : Face::small, Face::small}), palette::ink});
    }
}

} // namespace meatslicer::app
