#include "view/modes/day_shift/stations/panel.hpp"

#include "meatslicer/view/ui/wording.hpp"
#include "view/modes/day_shift/stations/legend.hpp"

#include <fmt/format.h>

namespace meatslicer::view::close_up {
namespace {

constexpr double border = 14;
constexpr double heading_height = 36;
constexpr double legend_height = 24;
constexpr double gap = 6;
constexpr Rect panel = Rect::around(whole_canvas.centre(), {stage.width() / 2 + border, 180});

void draw_backlog(const Desk& desk, Rect& row, int backlog) {
    constexpr int most_dockets = 4;
    constexpr double pitch = 9;
    const Rect place = cut_right(row, 88, gap);
    const int dockets = std::min(backlog, most_dockets);
    for (int docket = 0; docket < dockets; ++docket) {
        desk.draw("docket", {place.right - 54 - (dockets - 1 - docket) * pitch, place.centre().y});
    }
    desk.ui.text(place, fmt::format("{} left", backlog), {Face::label, palette::bone, Align::right});
}

void draw_heading(const Desk& desk, Rect row, const Notice& notice, int backlog, int wage) {
    Ui& ui = desk.ui;
    ui.sign(cut_left(row, ui.fonts().width(notice.name, Face::heading) + 40, 10), notice.name);
    const std::string pay = pounds(wage);
    ui.text(cut_right(row, ui.fonts().width(pay, Face::heading), 14), pay, {Face::heading, palette::brass});
    draw_backlog(desk, row, backlog);
    ui.text(row, notice.brief, {ui.fitting_face(notice.brief, row.width(), {Face::body, Face::small}), palette::ash});
}

/// A chit, which lands with a thump.
void draw_verdict(const Desk& desk, const Rect& picture, const Notice& notice, bool is_soured, int wage) {
    Ui& ui = desk.ui;
    const bool is_clean = desk.sitting.verdict == Verdict::clean;
    const std::string words = is_clean ? "Paid " + pounds(wage) : "Spoilt";
    const std::string_view remark = is_clean && is_soured ? "Got there in the end." : notice.remark;
    const double width = std::max(ui.fonts().width(words, Face::heading) + 26, ui.fonts().width(remark, Face::small));
    const Vec2 at = Vec2{picture.left, picture.top} + notice.stamp_at;
    Rect chit = kept_inside(Rect::around(at, {std::round(width / 2) + 12, 37}), picture.inset(4));
    const auto landing = desk.painter.zoom(chit.centre(), core::lerp(1.7, 1, desk.settled()));
    const auto appearing = desk.painter.fade(std::min(1.0, 2 * desk.settled()));
    desk.painter.fill(moved(chit, {3, 4}), palette::night.faded(0.4));
    ui.panel(chit, Surface::tag);
    chit = padded(chit, 6, 6);
    ui.text(cut_bottom(chit, 16), remark, {Face::small, palette::ink, Align::centre});
    ui.stamp(chit.centre(), words, Face::heading, is_clean ? palette::green_ink : palette::red_ink);
}

} // namespace

void draw_panel(const hud::HudFrame& frame, const Desk& desk, const Workplace& workplace, int wage) {
    const Task& task = *workplace.task;
    const Notice notice = std::visit([&](const auto& work) { return notice_of(desk, work); }, task);
    desk.ui.panel(panel, Surface::steel);
    desk.ui.claim(panel, Worth::vital);
    Rect rest = padded(panel, border, 12);
    draw_heading(desk, cut_top(rest, heading_height, gap), notice, workplace.backlog, wage);
    const Rect picture = cut_top(rest, stage.height(), gap);
    draw_legend(frame, padded(cut_top(rest, legend_height), 4), notice.instructions);
    {
        const auto within = desk.painter.clip(picture);
        const auto placed = desk.painter.shift({picture.left, picture.top});
        std::visit([&](const auto& work) { draw_work(desk, work); }, task);
    }
    desk.ui.outline(picture.inset(-2), palette::night, 2);
    if (desk.is_done()) {
        draw_verdict(desk, picture, notice, workplace.soured, wage);
    }
}

} // namespace meatslicer::view::close_up
