#include "view/hud/zone_signs.hpp"

#include "meatslicer/view/ui/layout.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace meatslicer::view::hud {
namespace {

using core::Rect;
using core::Vec2;

constexpr double title_seconds = 4.5;
constexpr double fade_seconds = 0.35;
constexpr double emblem_size = 64;

/// The emblem, with the name and the rule beside it.
void draw_sign(const HudFrame& frame, const Rect& box, const sim::ZoneRow& zone, Face name_face) {
    constexpr double rule_height = 36;
    Ui& ui = frame.ui;
    ui.panel(box, Surface::plate);
    Rect rest = padded(box, 10, 6);
    ui.picture_within(emblem_of(ui.sprites(), zone), cut_left(rest, emblem_size, 10));
    const Face face = ui.fitting_face(zone.name, rest.width(), {name_face, Face::heading, Face::label});
    ui.outside_text(cut_top(rest, rest.height() - rule_height), zone.name, {face, palette::brass});
    ui.paragraph(rest, zone.text, {Face::body, palette::bone});
}

} // namespace

void draw_hatch_signs(const HudFrame& frame) {
    constexpr Vec2 half{152, 41};
    constexpr Vec2 above_hatch{0, -100};
    for (const sim::Pickup& pickup : frame.world.room().pickups) {
        if (pickup.zone) {
            const Rect box = Rect::around(frame.on_screen(pickup.position + above_hatch), half);
            const bool hides_player = frame.covers_a_player(box.inset(-24));
            const auto shown = frame.ui.painter().fade(eased(pickup.age, fade_seconds) * (hides_player ? 0.45 : 1));
            draw_sign(frame, box, frame.content[pickup.zone], Face::heading);
        }
    }
}

void ZoneTitle::enter(const sim::World& world) {
    zone_ = world.zone;
    left_ = world.play_ticks == 0 ? title_seconds : 0;
}

void ZoneTitle::update(const sim::World& world) {
    left_ = std::exchange(zone_, world.zone) != world.zone ? title_seconds : std::max(0.0, left_ - sim::dt);
    if (world.room().type != sim::RoomType::start) {
        left_ = 0;
    }
}

void ZoneTitle::draw(const HudFrame& frame) const {
    constexpr Rect box{290, 92, 670, 182};
    if (left_ > 0 && zone_ && !frame.in_a_fight()) {
        const double presence = eased(std::min(left_, title_seconds - left_), fade_seconds);
        const auto faded = frame.ui.painter().fade(presence);
        const auto sliding = frame.ui.painter().shift({0, std::round(14 * (1 - presence))});
        draw_sign(frame, box, frame.content[zone_], Face::title);
    }
}

} // namespace meatslicer::view::hud
