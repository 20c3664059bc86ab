#include "view/modes/day_shift/stations/desk.hpp"

#include "meatslicer/core/hash.hpp"

#include <fmt/format.h>

namespace meatslicer::view::close_up {
namespace {

constexpr Vec2 monitor_at{190, 110};
constexpr Rect glass = Rect::around(monitor_at, {147, 86});
constexpr Vec2 keyboard_at{190, 256};
constexpr Vec2 slip_at{440, 74};

constexpr Vec2 cell_size{46, 22};
constexpr Vec2 first_cell{glass.right - Spreadsheet::columns * cell_size.x, glass.top + 60};

constexpr platform::Color phosphor = rgb(0x9cffb0);
constexpr platform::Color dim_phosphor = rgb(0x48a868);
constexpr platform::Color rule = rgb(0x1e4c30);
constexpr platform::Color dark_glass = rgb(0x0a1c10);

constexpr std::array<std::string_view, Spreadsheet::rows> row_names{"Liver", "Tripe", "Snout", "Lard", "Other"};
constexpr std::array<std::string_view, 5> files{"OFFAL_Q3_FINAL.SHT", "OFFAL_Q3_FINAL2.SHT", "NET_GRISTLE.SHT",
                                                "HEADCOUNT_LITERAL.SHT", "GROSS_MARGIN.SHT"};
constexpr std::array<std::string_view, 4> praise{"The liver adds up.", "Nobody will read it.", "Lean and accurate.",
                                                 "The books are cooked."};
constexpr std::array<std::string_view, 3> blame{"Wrong cell. Your fault.", "That was the tripe budget.",
                                                "The computer is never wrong."};

Rect box_of(Cell cell) {
    return Rect::sized(first_cell.x + cell.column * cell_size.x, first_cell.y + cell.row * cell_size.y, cell_size.x,
                       cell_size.y);
}

char letter_of(int column) {
    return static_cast<char>('A' + column);
}

std::string digits_of(const Spreadsheet& sheet) {
    return fmt::format("{:0{}}", sheet.figure, Spreadsheet::digits);
}

void draw_grid(const Desk& desk, const Spreadsheet& sheet) {
    constexpr std::uint64_t largest_entry = 9000;
    for (int column = 0; column < Spreadsheet::columns; ++column) {
        const Rect top = box_of({column, -1});
        desk.write(std::string(1, letter_of(column)), top.centre() + Vec2{0, 2}, Face::strong, phosphor);
        desk.painter.fill({top.left, top.top + 5, top.left + 1, glass.bottom - 2}, rule);
    }
    for (int row = 0; row < Spreadsheet::rows; ++row) {
        const Rect first = box_of({0, row});
        desk.painter.fill({glass.left, first.top, glass.right, first.top + 1}, rule);
        desk.write(row_names[row], {glass.left + 4, first.centre().y}, Face::small, dim_phosphor, Align::left);
        desk.write(std::to_string(row + 1), {first.left - 10, first.centre().y}, Face::strong, phosphor);
        for (int column = 0; column < Spreadsheet::columns; ++column) {
            const Rect box = box_of({column, row});
            const int place = (sheet.figure * Spreadsheet::rows + row) * Spreadsheet::columns + column;
            desk.write(std::to_string(core::scramble(place) % largest_entry), {box.right - 5, box.centre().y},
                       Face::small, dim_phosphor, Align::right);
        }
    }
}

/// The figure grows up here, well away from the cursor.
void draw_entry(const Desk& desk, const Spreadsheet& sheet) {
    constexpr double pitch = 19;
    const Rect bar{glass.left, glass.top, glass.right, glass.top + 36};
    desk.write(desk.pick(files), {bar.left + 4, bar.centre().y}, Face::small, dim_phosphor, Align::left);
    desk.painter.fill({bar.left, bar.bottom, bar.right, bar.bottom + 1}, dim_phosphor);
    const std::string digits = digits_of(sheet);
    for (int place = 0; place < Spreadsheet::digits; ++place) {
        const Vec2 at{bar.right - (Spreadsheet::digits - place) * pitch, bar.centre().y - 2};
        desk.painter.fill(Rect::around(at + Vec2{0, 14}, {7, 1}), place == sheet.typed ? phosphor : rule);
        if (place < sheet.typed) {
            desk.write(digits.substr(place, 1), at, Face::heading, phosphor);
        }
    }
}

void fill_cell(const Desk& desk, Cell cell, std::string_view words, platform::Color color) {
    desk.painter.fill(box_of(cell), color);
    desk.write(words, box_of(cell).centre(), Face::small, dark_glass);
}

void draw_cursor(const Desk& desk, const Spreadsheet& sheet) {
    if (!desk.is_done()) {
        // It never glides, since that would catch the eye when it drifts.
        desk.ui.outline(box_of(sheet.cursor), phosphor, 2);
        return;
    }
    fill_cell(desk, sheet.cursor, digits_of(sheet), phosphor);
    if (sheet.cursor != sheet.wanted) {
        fill_cell(desk, sheet.wanted, "#MEAT!", palette::alarm);
    }
}

void draw_glare(const Desk& desk) {
    constexpr platform::Color glow = rgb(0x60ff90, 0.11);
    constexpr platform::Color sheen = rgb(0xffffff, 0.08);
    const auto within = desk.painter.clip(glass.inset(-4));
    desk.painter.ring(monitor_at, 0, 190, glow, glow.faded(0), platform::Blend::add);
    desk.painter.triangle({{glass.left - 4, glass.top - 4}, sheen}, {{glass.left + 150, glass.top - 4}, sheen.faded(0)},
                          {{glass.left - 4, glass.top + 110}, sheen.faded(0)});
}

void draw_slip(const Desk& desk, const Spreadsheet& sheet) {
    const auto sliding = desk.painter.shift({0, std::round(-140 * (1 - desk.arrived()))});
    desk.draw_raised("slip", slip_at, 4);
    desk.write("Put", slip_at + Vec2{-47, -24}, Face::body, palette::faint_ink, Align::left);
    desk.write(digits_of(sheet), slip_at + Vec2{14, -24}, Face::heading, palette::ink);
    desk.write("in", slip_at + Vec2{-47, 12}, Face::body, palette::faint_ink, Align::left);
    desk.write(fmt::format("{}{}", letter_of(sheet.wanted.column), sheet.wanted.row + 1), slip_at + Vec2{6, 14},
               Face::title, palette::red_ink);
    desk.write("ASAP. Ta.", slip_at + Vec2{-2, 45}, Face::small, palette::faint_ink);
}

void draw_typing(const Desk& desk, const Spreadsheet& sheet) {
    constexpr double key_pitch = 20;
    const int digit = digits_of(sheet)[std::max(sheet.typed - 1, 0)] - '0';
    const double pressed = desk.jolt(deeds::digit_keyed, 0.25);
    desk.draw("keyboard", keyboard_at + Vec2{0, pressed});
    desk.draw_raised("finger", {keyboard_at.x + (digit - 3.5) * key_pitch, 226 + 14 * pressed}, 8 - 7 * pressed,
                     {.angle = -0.35});
}

} // namespace

Notice notice_of(const Desk& desk, const Spreadsheet&) {
    return {.name = "Spreadsheet",
            .brief = "Key each figure into its cell.",
            .instructions = {{Keys::four_ways, "Choose the cell"}, {Keys::fire, "Key a digit"}},
            .stamp_at = {424, 204},
            .remark = desk.sitting.verdict == Verdict::clean ? desk.pick(praise) : desk.pick(blame)};
}

void draw_work(const Desk& desk, const Spreadsheet& sheet) {
    desk.draw_room(206);
    desk.draw_raised("monitor", monitor_at, 8);
    desk.draw_raised("mug", {446, 200}, 4);
    draw_entry(desk, sheet);
    draw_grid(desk, sheet);
    draw_cursor(desk, sheet);
    draw_glare(desk);
    draw_slip(desk, sheet);
    draw_typing(desk, sheet);
}

} // namespace meatslicer::view::close_up
