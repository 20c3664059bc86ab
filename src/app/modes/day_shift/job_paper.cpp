#include "app/modes/day_shift/job_paper.hpp"

#include "app/screens/till.hpp"

#include <algorithm>
#include <cmath>

namespace meatslicer::app::day_shift {
namespace {

constexpr Rect longest_paper{24, 6, 504, 634};
constexpr Vec2 margin{20, 16};
constexpr double line_height = 15;
constexpr double bill_row = 20;
constexpr double band_height = 48;
constexpr double letterhead_height = band_height + 4 + 2 * line_height;
constexpr double total_height = 48;
constexpr double figure_width = 68;
constexpr double best_stamp_room = 150;
constexpr int rules_on_paper = 4;

/// The last figure may be as wide as it likes, where it is the only one.
void draw_line(Ui& ui, Rect row, const ReportLine& line, platform::Color ink = palette::ink) {
    const platform::Color color = line.is_bad_news ? palette::red_ink : ink;
    const auto first = std::ranges::find_if(line.figures, [](const std::string& figure) { return !figure.empty(); });
    for (auto figure = line.figures.end(); figure != first;) {
        const double width = std::max(figure_width, ui.fonts().width(*--figure, Face::receipt));
        ui.text(cut_right(row, width, 4), *figure, {Face::receipt, color, Align::right});
    }
    ui.outside_text(row, line.words, {Face::receipt, color});
}

void draw_lines(Ui& ui, Rect& area, std::span<const ReportLine> lines) {
    for (const ReportLine& line : lines) {
        draw_line(ui, cut_top(area, line_height), line);
    }
}

std::vector<ReportLine> feats_of(const Context& context) {
    const RunSession& run = *context.run;
    const storage::RunSummary summary = run.summary();
    const storage::JobSheet& job = *summary.job;
    const storage::SiteRecord record = context.records.of_site(job.site);
    const auto feat = [&](std::string words, std::string figure, double amount, double most) {
        const bool is_most = summary.may_set_best() && amount > 0 && amount >= most;
        return ReportLine{std::move(words) + (is_most ? ", the most yet here" : ""), {"", "", std::move(figure)}};
    };
    std::vector feats{feat("Litres spilt", litres_in_words(job.litres), job.litres, record.most_litres),
                      feat("Best combo", view::grouped(job.best_combo), job.best_combo, record.best_combo)};
    const std::string best = best_of(context, sim::mode_of(run.world(), run.content()), job.site);
    if (!best.empty() && !run.is_new_best()) {
        feats.push_back({"Your best here", {"", "", best}});
    }
    return feats;
}

} // namespace

JobPaper::JobPaper(const Context& context)
    : report_(report_on(context.run->world(), context.run->content())), marks_(marks_of(context.run->flags())),
      seed_(context.run->world().setup.seed), feats_(feats_of(context)), is_new_best_(context.run->is_new_best()) {
    const RunSession& run = *context.run;
    reference_ = fmt::format("{} {}", run.summary().date.substr(0, 10), site_of(run.world(), run.content()).name);
}

double JobPaper::height_without_bill() const {
    // The bill's heading, the remark and the seed.
    constexpr std::size_t other_lines = 3;
    const std::size_t lines = report_.account.size() + report_.sums.size() + feats_.size() + other_lines;
    return 2 * margin.y + letterhead_height + total_height + rules_on_paper * dashes_height +
           line_height * static_cast<double>(lines);
}

int JobPaper::bill_rows() const {
    const int room = static_cast<int>((longest_paper.height() - height_without_bill()) / bill_row);
    return std::clamp(static_cast<int>(report_.bill.size()), 1, room);
}

int JobPaper::bill_parts() const {
    return std::max(1, (static_cast<int>(report_.bill.size()) + bill_rows() - 1) / bill_rows());
}

void JobPaper::draw_letterhead(Ui& ui, Rect& area, double pressed) const {
    Rect band = cut_top(area, band_height, 4);
    ui.painter().fill(padded(band, -8), report_.ink.faded(0.14));
    ui.painter().fill(padded(cut_bottom(band, 2), -8), report_.ink);
    const Rect stamp = cut_right(band, 136);
    ui.text(cut_bottom(band, line_height + 2), report_.issuer, {Face::receipt, report_.ink});
    ui.text(band, report_.title, {Face::heading, report_.ink});
    press_stamp(ui, stamp.centre(), report_.stamp, Face::heading, pressed,
                report_.passed ? palette::green_ink : palette::red_ink);
    ui.outside_text(cut_top(area, line_height), reference_, {Face::receipt, palette::ink});
    ui.outside_text(cut_top(area, line_height), marks_.empty() ? "In the matter of the butcher" : marks_,
                    {Face::receipt, marks_.empty() ? palette::ink : palette::red_ink});
}

void JobPaper::draw_bill(Ui& ui, Rect& area, int part) const {
    const std::string title = bill_parts() > 1 ? fmt::format("{} ({}/{})", report_.bill_title, part + 1, bill_parts())
                                               : std::string(report_.bill_title);
    draw_line(ui, cut_top(area, line_height), {title, {"NO.", "EACH", "IN ALL"}}, report_.ink);
    Rect rows = cut_top(area, bill_rows() * bill_row);
    if (report_.bill.empty()) {
        draw_line(ui, rows, {"Nothing was broken."});
    }
    const int end = std::min((part + 1) * bill_rows(), static_cast<int>(report_.bill.size()));
    for (int index = part * bill_rows(); index < end; ++index) {
        const ReportLine& line = report_.bill[index];
        Rect row = cut_top(rows, bill_row);
        ui.picture_within(line.picture, padded(cut_left(row, 26, 4), 0, 1));
        const double longest_bar = row.width() - 3 * figure_width;
        ui.painter().fill(Rect::sized(row.left - 2, row.top + 2, longest_bar * line.share, bill_row - 3),
                          report_.ink.faded(0.14));
        draw_line(ui, row, line);
    }
}

void JobPaper::draw_total(Ui& ui, Rect row, double pressed) const {
    const platform::Color ink = report_.passed ? palette::ink : palette::red_ink;
    ui.text(cut_left(row, 90), report_.total_title, {Face::heading, ink});
    if (is_new_best_) {
        press_stamp(ui, cut_left(row, best_stamp_room).centre(), "New best", Face::heading, pressed);
    }
    ui.text(row, report_.total,
            {ui.fitting_face(report_.total, row.width(), {Face::title, Face::heading}), ink, Align::right});
}

void JobPaper::draw(Ui& ui, int bill_part, double pressed) const {
    const double spare = longest_paper.height() - height_without_bill() - bill_rows() * bill_row;
    const Rect paper = padded(longest_paper, 0, std::floor(spare / 2));
    ui.panel(paper, Surface::receipt);
    Rect rest = padded(paper, margin.x, margin.y);
    draw_letterhead(ui, rest, pressed);
    draw_dashes(ui, rest);
    draw_line(ui, cut_top(rest, line_height), report_.account.front(), report_.ink);
    draw_lines(ui, rest, std::span(report_.account).subspan(1));
    draw_dashes(ui, rest);
    draw_bill(ui, rest, bill_part);
    draw_dashes(ui, rest);
    draw_lines(ui, rest, report_.sums);
    draw_total(ui, cut_top(rest, total_height), pressed);
    draw_lines(ui, rest, feats_);
    draw_dashes(ui, rest);
    const Rect remark = cut_top(rest, line_height);
    ui.text(remark, report_.remark,
            {ui.fitting_face(report_.remark, remark.width(), {Face::receipt, Face::body}), report_.ink, Align::centre});
    ui.outside_text(cut_top(rest, line_height), "Seed " + seed_, {Face::receipt, palette::faint_ink, Align::centre});
}

} // namespace meatslicer::app::day_shift
