#include "view/modes/day_shift/stations/desk.hpp"

#include <fmt/format.h>

namespace meatslicer::view::close_up {
namespace {

constexpr Vec2 copier_at{256, 134};
constexpr Rect display{copier_at.x - 114, copier_at.y - 84, copier_at.x + 46, copier_at.y - 52};
constexpr Vec2 button_at = copier_at + Vec2{108, -70};
constexpr Vec2 catch_tray_at{88, 168};
constexpr Vec2 top_tray = copier_at + Vec2{0, -13};
constexpr double tray_pitch = 30;
constexpr double tray_travel = 20;

constexpr platform::Color crystal = rgb(0x1c2814);
constexpr double seconds_a_complaint = 1.3;

constexpr std::array<std::string_view, 6> complaints{"OPEN THE TRAY", "PC LOAD LIVER",  "CHECK TRAY",
                                                     "NOT THAT TRAY", "SEE OTHER TRAY", "ERROR: SUCCESS"};
constexpr std::array<std::string_view, 4> praise{"Warm, like a kidney.", "All for the shredder.", "Done to a turn.",
                                                 "Each worse than the last."};

Vec2 place_of_tray(double level) {
    return top_tray + Vec2{0, level * tray_pitch};
}

void draw_display(const Desk& desk, const Photocopier& copier) {
    const int copies = desk.rules.photocopier.copies;
    const auto complaint = static_cast<int>(desk.since(deeds::copier_jammed) / seconds_a_complaint);
    const std::string count = fmt::format("COPY {} OF {}", std::max(0, copies - copier.copies_left), copies);
    Rect lines = padded(display, 5, 1);
    const Rect upper = cut_top(lines, 15);
    if (copier.jammed) {
        desk.painter.fill(padded(upper, -3), crystal);
        desk.write("! PAPER JAM !", upper.centre(), Face::receipt, rgb(0xc0d0a0));
        desk.write(desk.pick(complaints, complaint), lines.centre(), Face::receipt, crystal);
        return;
    }
    desk.write(count, upper.centre(), Face::receipt, crystal);
    Rect gauge = padded(lines, 0, 3);
    desk.ui.outline(gauge, crystal);
    desk.painter.fill(cut_left(gauge, gauge.width() * (1 - (copier.copies_left - copier.pass) / copies)), crystal);
}

/// The lamp crosses under the lid once for each copy.
void draw_lamp(const Desk& desk, const Photocopier& copier) {
    if (copier.pass <= 0) {
        return;
    }
    const Vec2 at = copier_at + Vec2{core::lerp(-104, 104, copier.pass), -97};
    const platform::Color light = rgb(0xb0ffd8);
    desk.painter.ring(at, 0, 46, light.faded(0.5 * desk.flashes), light.faded(0), platform::Blend::add);
    desk.painter.fill(Rect::around(at, {12, 3}), light);
}

void draw_copies(const Desk& desk, const Photocopier& copier) {
    constexpr int most_shown = 8;
    const int made = std::clamp(desk.rules.photocopier.copies - copier.copies_left, 0, most_shown);
    for (int copy = 0; copy <= made; ++copy) {
        const double out = copy < made ? 1 : copier.pass;
        desk.draw("memo", catch_tray_at + Vec2{core::lerp(86, copy % 3 * 3 - 4, out), -24.0 - copy * 2},
                  {.angle = out * (copy % 2 * 0.1 - 0.04), .tint = platform::white.shaded(1 - 0.04 * copy)});
    }
    desk.draw_raised("catch_tray", catch_tray_at, 5);
}

void draw_tray_front(const Desk& desk, int tray, Vec2 at, double light) {
    desk.draw("tray", at, {.tint = platform::white.shaded(light)});
    desk.write(Photocopier::trays[tray], at + Vec2{-76, 0}, Face::label, palette::ink);
}

void draw_trays(const Desk& desk, const Photocopier& copier) {
    for (int level = 0; level < std::ssize(copier.order); ++level) {
        const int tray = copier.order[level];
        const Vec2 at = place_of_tray(level);
        const bool is_chosen = tray == copier.chosen;
        if (is_chosen && copier.tray_out > 0) {
            continue;
        }
        draw_tray_front(desk, tray, at, copier.jammed && !is_chosen ? 0.82 : 1);
        if (copier.jammed && is_chosen) {
            desk.ui.outline(Rect::around(at, {103, 15}), palette::brass, 2);
        }
        if (copier.jammed && tray == copier.wanted) {
            constexpr std::array<double, 4> places{-44, 62, 90, -32};
            desk.draw("corner", at + Vec2{places[(copier.jams_at + tray) % places.size()], -11},
                      {.tint = platform::white.shaded(0.85)});
        }
    }
}

/// A wrong tray holds somebody's lunch. The right one gives up its jam.
void draw_pulled_tray(const Desk& desk, const Photocopier& copier) {
    const double gone = std::clamp(1 - copier.tray_out / desk.rules.photocopier.tray, 0.0, 1.0);
    const double out = std::min(eased(gone, 0.25), eased(1 - gone, 0.2));
    const Vec2 bay = place_of_tray(focus_of(copier));
    const Vec2 front = bay + Vec2{0, std::round(tray_travel * out)};
    {
        const auto within = desk.painter.clip({0, bay.y - 14 - 24 * out, stage.right, front.y});
        desk.draw("tray_inside", front + Vec2{0, -22});
        if (copier.jammed) {
            desk.draw(copier.chosen % 2 == 0 ? "sausage" : "chop", front + Vec2{10, -22});
        }
    }
    desk.painter.fill(Rect::around(front + Vec2{3, 16}, {100, 5}), palette::night.faded(0.5 * out));
    draw_tray_front(desk, copier.chosen, front, 1);
    if (!copier.jammed) {
        const double flown = std::max(0.0, gone - 0.25);
        desk.draw_raised("crumple", bay + Vec2{-400 * flown, flown * (620 * flown - 420)}, 6, {.angle = -7 * flown});
    }
}

void draw_hand(const Desk& desk, const Photocopier& copier) {
    const bool is_hunting = copier.jammed || copier.tray_out > 0;
    const bool is_pressing = !is_hunting && (copier.pass > 0 || desk.since(deeds::copy_made) < 0.1);
    desk.draw("button", button_at, {.tint = platform::white.shaded(is_hunting ? 0.45 : 1)});
    const Vec2 tip =
        is_hunting ? place_of_tray(desk.focus) + Vec2{112, 0} : button_at + Vec2{is_pressing ? 6.0 : 24, 2};
    desk.draw_raised("finger", tip, is_pressing ? 2 : 7, {.angle = -core::tau / 4 + 0.1});
}

} // namespace

Notice notice_of(const Desk& desk, const Photocopier& copier) {
    return {.name = "Photocopier",
            .brief = copier.jammed ? "It is stuck in one of the trays." : "Everyone is to have a pig.",
            .instructions = {{Keys::fire, "Hold to copy", !copier.jammed},
                             {Keys::up_and_down, "Choose a tray", copier.jammed},
                             {Keys::use, "Pull it", copier.jammed}},
            .stamp_at = {410, 204},
            .remark = desk.pick(praise)};
}

void draw_work(const Desk& desk, const Photocopier& copier) {
    desk.draw_room(240);
    desk.draw_raised("poster", {60, 58}, 3);
    const double thump = desk.jolt(deeds::copier_jammed, 0.5);
    {
        const auto shuddering = desk.painter.shift({std::round(6 * thump * std::sin(thump * 20)), 0});
        draw_copies(desk, copier);
        desk.draw_raised("copier", copier_at, 8);
        draw_lamp(desk, copier);
        draw_display(desk, copier);
        draw_trays(desk, copier);
        if (copier.tray_out > 0) {
            draw_pulled_tray(desk, copier);
        }
    }
    draw_hand(desk, copier);
}

} // namespace meatslicer::view::close_up
