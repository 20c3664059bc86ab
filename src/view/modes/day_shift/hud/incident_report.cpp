#include "view/modes/day_shift/hud/incident_report.hpp"

#include "meatslicer/view/ui/layout.hpp"
#include "meatslicer/view/ui/wording.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace meatslicer::view {
namespace {

using core::Rect;
using sim::day_shift::Bill;
using sim::day_shift::Breakage;

constexpr double line_height = 14;
constexpr core::Vec2 margin{10, 12};
constexpr double letter_width = 8;
/// The title, the reference, the columns' names, a rule, the total and the remark.
constexpr int fixed_lines = 6;

std::int64_t cost_of(const sim::Content& content, const Breakage& breakage) {
    return std::int64_t{content[breakage.thing].price} * breakage.count;
}

/// What Personnel makes of a deduction.
std::string_view remark_on(std::int64_t total) {
    constexpr auto remarks = std::to_array<std::pair<std::int64_t, std::string_view>>({
        {25, "Barely worth the paper."},
        {100, "Have you tried breathing?"},
        {400, "A leaflet is on its way."},
        {1500, "Your manager would like a word."},
        {4000, "The insurers have been woken."},
    });
    const auto fitting = std::ranges::find_if(remarks, [total](const auto& remark) { return total < remark.first; });
    return fitting != remarks.end() ? fitting->second : "This will be used in training.";
}

} // namespace

IncidentReport::IncidentReport(const sim::Content& content, const Bill& bill, std::string reference,
                               double most_height) {
    using Kind = Line::Kind;
    if (bill.empty()) {
        return;
    }
    Bill sorted = bill;
    std::ranges::stable_sort(sorted, std::greater{}, [&](const Breakage& each) { return cost_of(content, each); });
    const auto space =
        static_cast<std::size_t>(std::max(1.0, std::floor((most_height - 2 * margin.y) / line_height) - fixed_lines));
    const std::size_t itemised = sorted.size() <= space ? sorted.size() : space - 1;

    lines_ = {{Kind::title, "INCIDENT REPORT"},
              {Kind::remark, std::move(reference)},
              {Kind::columns, "THING", {"EACH", "NO.", "DOCKED"}}};
    std::int64_t total = 0;
    std::int64_t sundries = 0;
    std::int64_t sundries_cost = 0;
    for (std::size_t index = 0; index < sorted.size(); ++index) {
        const sim::ThingRow& thing = content[sorted[index].thing];
        const std::int64_t count = sorted[index].count;
        const std::int64_t cost = cost_of(content, sorted[index]);
        total += cost;
        if (index < itemised) {
            lines_.push_back(
                {Kind::entry, thing.name, {compact(std::int64_t{thing.price}), compact(count), compact(cost)}});
        } else {
            sundries += count;
            sundries_cost += cost;
        }
    }
    if (sundries > 0) {
        lines_.push_back({Kind::entry, "Sundries", {"", compact(sundries), compact(sundries_cost)}});
    }
    for (const Line& line : lines_) {
        for (std::size_t column = 0; column < columns_.size(); ++column) {
            columns_[column] = std::max(columns_[column], line.figures[column].size());
        }
    }
    lines_.push_back({Kind::rule});
    lines_.push_back({Kind::total, "TOTAL DEDUCTION", {"", "", pounds(total)}});
    lines_.push_back({Kind::remark, std::string(remark_on(total))});
}

double IncidentReport::height(int printed) const {
    return lines_.empty() ? 0 : 2 * margin.y + line_height * std::clamp(printed, 0, line_count());
}

void IncidentReport::draw_line(Ui& ui, Rect row, const Line& line) const {
    using Kind = Line::Kind;
    constexpr double dash = 4;
    constexpr double column_gap = 7;
    switch (line.kind) {
    case Kind::title: ui.text(row, line.words, {Face::label, palette::red_ink, Align::centre}); return;
    case Kind::remark: ui.outside_text(row, line.words, {Face::receipt, palette::faint_ink, Align::centre}); return;
    case Kind::rule:
        while (row.width() >= dash) {
            ui.painter().fill(padded(cut_left(row, dash, dash), 0, (line_height - 2) / 2), palette::faint_ink);
        }
        return;
    case Kind::total:
        ui.text(row, line.words, {Face::receipt, palette::red_ink});
        ui.text(row, line.figures.back(), {Face::receipt, palette::red_ink, Align::right});
        return;
    case Kind::columns: ui.painter().fill({row.left, row.bottom - 1, row.right, row.bottom}, palette::faint_ink); break;
    case Kind::entry: break;
    }
    const platform::Color ink = line.kind == Kind::columns ? palette::faint_ink : palette::ink;
    for (std::size_t column = columns_.size(); column-- > 0;) {
        ui.text(cut_right(row, letter_width * static_cast<double>(columns_[column]), column_gap), line.figures[column],
                {Face::receipt, ink, Align::right});
    }
    ui.outside_text(row, line.words, {Face::receipt, ink});
}

void IncidentReport::draw(Ui& ui, core::Vec2 top_left, int printed, double paper_opacity) const {
    if (lines_.empty()) {
        return;
    }
    const Rect paper = Rect::sized(top_left.x, top_left.y, width, height(printed));
    ui.panel(paper, Surface::receipt, platform::white.faded(paper_opacity));
    Rect rest = padded(paper, margin.x, margin.y);
    for (int index = 0; index < std::min(printed, line_count()); ++index) {
        const Rect row = cut_top(rest, line_height);
        // The title's capitals are taller than a line, and rise into the margin.
        draw_line(ui, index == 0 ? Rect{row.left, row.top - 6, row.right, row.bottom} : row, lines_[index]);
    }
}

} // namespace meatslicer::view
