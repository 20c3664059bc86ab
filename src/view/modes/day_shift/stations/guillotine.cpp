#include "view/modes/day_shift/stations/desk.hpp"

namespace meatslicer::view::close_up {
namespace {

constexpr Vec2 bed_at = stage.centre();
/// Pixels of the picture for each of the rules'.
constexpr double magnified = 1.5;
constexpr double hinge_height = 30;
/// From the blade's edge to its hinge.
constexpr double hinge_offset = 14;
constexpr double half_bed = 90;

constexpr std::array<std::string_view, 3> praise{"A prime cut.", "You have done this before.", "Nicely jointed."};
constexpr std::array<std::string_view, 3> blame{"Butchered.", "The guide was certified.", "Half a kidney, then."};

double across(double place) {
    return std::round(bed_at.x + place * magnified);
}

/// From 0, raised, to 1. It comes down ever faster, and goes up again to show the cut.
double drop_of(const Desk& desk, const Guillotine& guillotine) {
    if (desk.is_done()) {
        return 1 - eased(desk.rules.pause - desk.sitting.wait - 0.05, 0.3);
    }
    return core::squared(std::min(guillotine.falling.value_or(0) / desk.rules.guillotine.stroke, 1.0));
}

void draw_cut_sheet(const Desk& desk, Vec2 at) {
    const platform::Sprite voucher = desk.sprite("voucher");
    Rect right = desk.ui.sprites().bounds(voucher);
    const Rect left =
        cut_left(right, std::clamp(across(desk.office.guide_error) - at.x - right.left, 0.0, right.width()));
    const double apart = std::round(5 * desk.settled());
    desk.painter.part(voucher, left, moved(left, at - Vec2{apart, 0}));
    desk.painter.part(voucher, right, moved(right, at + Vec2{apart, apart}));
}

/// The blade scores the bed where it really falls, a little deeper each time.
void draw_score(const Desk& desk) {
    const Piecework& cuts = desk.office.work[StationKind::guillotine];
    const double depth = desk.is_done() ? 1 : std::min(0.2 * (cuts.clean + cuts.botched), 0.6);
    const Rect score = Rect::around({across(desk.office.guide_error), bed_at.y}, {1, half_bed});
    desk.painter.fill(score, palette::bone.faded(depth));
}

void draw_guide(const Desk& desk) {
    const platform::Color red = rgb(0xff5848);
    desk.painter.fill(Rect::around(bed_at, {3, half_bed}), red.faded(0.2));
    desk.painter.fill(Rect::around(bed_at, {1, half_bed}), red.faded(0.85));
}

} // namespace

Notice notice_of(const Desk& desk, const Guillotine& guillotine) {
    const bool is_free = !guillotine.falling;
    return {.name = "Guillotine",
            .brief = "Cut along the dotted line.",
            .instructions = {{Keys::sideways, "Slide the sheet", is_free}, {Keys::fire, "Cut", is_free}},
            .stamp_at = {desk.office.guide_error > 0 ? 96.0 : 416.0, 178},
            .remark = desk.sitting.verdict == Verdict::clean ? desk.pick(praise) : desk.pick(blame)};
}

void draw_work(const Desk& desk, const Guillotine& guillotine) {
    desk.draw_room(0);
    const auto thudding = desk.painter.shift({0, std::round(4 * desk.jolt(deeds::blade_fell, 0.25))});
    desk.draw("bed", bed_at);
    draw_score(desk);
    const Vec2 sheet{across(guillotine.line - guillotine.speed * desk.lag), bed_at.y + 200 * (1 - desk.arrived())};
    if (desk.is_done()) {
        draw_cut_sheet(desk, sheet);
    } else {
        desk.draw_raised("voucher", sheet, 3);
    }
    draw_guide(desk);
    const double drop = drop_of(desk, guillotine);
    const double flinch = guillotine.falling ? eased(*guillotine.falling, 0.2) : 0;
    desk.draw_raised("finger", sheet + Vec2{-76, 46 + 110 * flinch}, 5, {.angle = 0.5});
    // The hinge is loose on its rail, and only wanders as the arm comes down.
    const Vec2 hinge{across(desk.office.guide_error * drop) + hinge_offset, hinge_height};
    desk.draw_raised("blade", hinge, core::lerp(14, 2, drop), {.angle = (drop - 1) * (core::tau / 4 - 0.1)});
}

} // namespace meatslicer::view::close_up
