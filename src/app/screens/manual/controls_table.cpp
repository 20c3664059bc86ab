#include "app/screens/manual/controls_table.hpp"

#include <cmath>

namespace meatslicer::app::manual {
namespace {

constexpr double row_height = 33;

Vec2 first_place(const Rect& cell) {
    return {cell.left + 10, std::round(cell.centre().y)};
}

} // namespace

ControlsTable::Cells ControlsTable::add_row(std::string_view name, std::string_view lesson) {
    Ui& ui = context_.ui;
    Rect rest = cut_top(area_, row_height);
    ui.painter().fill(rest, palette::faint_ink.faded(rows_++ % 2 == 0 ? 0.1 : 0));
    ui.text(padded(cut_left(rest, 150), 8), name, {Face::label, palette::ink});
    const Cells cells{cut_left(rest, 240), cut_left(rest, 90)};
    ui.text(rest, lesson, {Face::body, palette::ink});
    return cells;
}

void ControlsTable::show(Rect& cell, std::span<const Action> actions, Slot slot) const {
    for (const Action action : actions) {
        if (const auto control = context_.bindings.control(action, slot)) {
            cell.left = context_.ui.controls({cell.left, cell.centre().y}, std::array{*control}) + 3;
        }
    }
}

void ControlsTable::add_walking(std::string_view lesson) {
    Cells cells = add_row("Move", lesson);
    for (const Slot slot : {Slot::primary, Slot::alternate}) {
        show(cells.keys, walking_actions, slot);
        cells.keys.left += 10;
    }
    context_.ui.prompts().draw_stick(context_.ui.painter(), view::Stick::left, first_place(cells.pad));
}

void ControlsTable::add_aiming(std::string_view lesson) {
    Ui& ui = context_.ui;
    const Cells cells = add_row("Aim", lesson);
    ui.prompts().draw_mouse(ui.painter(), first_place(cells.keys));
    ui.prompts().draw_stick(ui.painter(), view::Stick::right, first_place(cells.pad));
}

void ControlsTable::add(std::string_view name, std::span<const Action> actions, std::string_view lesson) {
    Cells cells = add_row(name, lesson);
    show(cells.keys, actions, Slot::primary);
    show(cells.keys, actions, Slot::alternate);
    show(cells.pad, actions, Slot::pad);
}

} // namespace meatslicer::app::manual
