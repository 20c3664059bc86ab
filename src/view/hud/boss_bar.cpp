#include "view/hud/parts.hpp"

#include <fmt/format.h>

#include <cmath>

namespace meatslicer::view::hud {
namespace {

using core::Rect;

constexpr Rect between_the_corners{320, places::bottom_left.top, 640, places::bottom_left.bottom};
constexpr double least_width_for_skull = 240;

Rect place_of_bar(const HudFrame& frame, double kit_end) {
    if (frame.options.foot_is_taken) {
        return places::news;
    }
    if (frame.world.is_shared()) {
        return beside_party_kit(kit_end);
    }
    if (!frame.covers_a_door(between_the_corners) && frame.options.look != HudLook::work_order) {
        return between_the_corners;
    }
    Rect beside = places::bottom_left;
    beside.left = std::max(kit_end, beside.right - between_the_corners.width());
    return beside;
}

} // namespace

void draw_boss_bar(const HudFrame& frame, double lagging, double kit_end) {
    const sim::Enemy* body = sim::boss_body(frame.world);
    if (body == nullptr) {
        return;
    }
    Ui& ui = frame.ui;
    const bool enraged = frame.world.boss->enraged;
    const bool guarded = body->exposure < 1;
    const Rect box = place_of_bar(frame, kit_end);
    const auto placed = frame.place(Panel::boss, box);
    frame.plate(box);
    Rect rest = padded(box, 8, 5);
    Rect caption = cut_top(rest, 18, 2);
    if (box.width() >= least_width_for_skull) {
        ui.picture("ui/skull", cut_left(caption, 14, 5).centre(), {.tint = enraged ? palette::alarm : platform::white});
    }
    // Rounded up, so that a live boss never reads 0, but not for the last bit of a division.
    const std::string state = guarded ? "ARMORED"
                              : enraged
                                  ? "ENRAGED"
                                  : fmt::format("{:.0f}%", std::ceil(100 * (body->hp / body->max_hp) * (1 - 1e-12)));
    ui.text(cut_right(caption, ui.fonts().width(state, Face::small), 4), state,
            frame.style(Face::small, guarded   ? palette::frost
                                     : enraged ? palette::alarm
                                               : palette::ash));
    ui.text(caption, frame.content[body->boss].name, frame.style(Face::label, palette::bone));

    draw_health_bar(ui, rest, std::clamp(body->hp / body->max_hp, 0.0, 1.0), lagging,
                    guarded   ? palette::ash
                    : enraged ? platform::rgb(0xff5a28)
                              : palette::blood);
}

void draw_health_bar(Ui& ui, const Rect& box, double share, double lagging, platform::Color color) {
    ui.bar(box, share, color);
    const Rect inside = box.inset(1);
    ui.painter().fill({core::lerp(inside.left, inside.right, share), inside.top,
                       core::lerp(inside.left, inside.right, std::clamp(lagging, share, 1.0)), inside.bottom},
                      palette::bone);
}

} // namespace meatslicer::view::hud
