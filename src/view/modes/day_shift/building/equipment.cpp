#include "equipment.hpp"

#include "meatslicer/sim/modes/day_shift/day_shift.hpp"

#include <fmt/format.h>

namespace meatslicer::view::day_shift {
namespace {

namespace rules = sim::day_shift;

// From the foot of each, as the art has them.
constexpr Vec2 in_tray{25, -31};
constexpr Vec2 cabinet_card{0, -39};
constexpr Vec2 shredder_slot{0, -35};

constexpr Color paper = rgb(0xf4eed8);
constexpr Color card_ink = rgb(0x201c28);

/// The folders sink into the slot, and come out as a fountain of ribbons.
void draw_shreds(const ArenaFrame& frame, Vec2 slot, double share_left, Color light) {
    constexpr int ribbons = 26;
    constexpr double ribbons_a_second = 1.7;
    constexpr double wad_height = 26;
    Painter& painter = frame.painter;
    const Rect wad{slot.x - 11, slot.y - wad_height * share_left, slot.x + 11, slot.y};
    painter.fill({wad.left - 1, wad.top - 1, wad.right + 1, wad.bottom}, card_ink);
    painter.fill(wad, filtered(rgb(0xe0bc74), light));
    painter.fill({wad.left + 2, wad.top, wad.right - 2, std::min(wad.top + 3, wad.bottom)}, filtered(paper, light));
    for (int ribbon = 0; ribbon < ribbons; ++ribbon) {
        const double flights = frame.seconds() * ribbons_a_second + scattered(ribbon);
        const double flown = flights - std::floor(flights);
        const double side = 2 * scattered(ribbon * 7 + std::floor(flights) * 3) - 1;
        const Vec2 at = slot + Vec2{side * (10 + 44 * flown), (150 * flown - 116) * flown};
        const Vec2 half = core::heading(ribbon + flown * 9) * 4;
        painter.line(at - half, at + half, 1.6, filtered(paper, light).faded(saturate(5 * (1 - flown))));
    }
}

} // namespace

Equipment::Equipment(const Sprites& sprites)
    : wad_(sprites.get("site/wad")), shut_(sprites.get("site/cabinet/shut")),
      pulled_(sprites.get("site/cabinet/pulled")), shredder_(sprites.get("site/shredder")),
      tube_(sprites.get("site/tube")) {}

void Equipment::draw_in_tray(const ArenaFrame& frame, std::size_t station, Vec2 foot, Color light) const {
    constexpr int tallest_pile = 8;
    constexpr double wad_height = 5;
    const std::vector<rules::Workplace>& workplaces = rules::state_of(frame.world).office.workplaces;
    if (station >= workplaces.size() || rules::job_of(frame.world, frame.content) != rules::Job::shift) {
        return;
    }
    for (int wad = 0; wad < std::min(workplaces[station].backlog, tallest_pile); ++wad) {
        const double askew = std::round(3 * scattered(wad + static_cast<double>(station)) - 1.5);
        frame.painter.sprite(wad_, foot + in_tray + Vec2{askew, -wad * wad_height}, {.tint = light});
    }
}

void Equipment::draw_cabinet(const ArenaFrame& frame, const Fonts& fonts, std::size_t cabinet, Vec2 foot,
                             Color light) const {
    const std::vector<rules::Cabinet>& cabinets = rules::state_of(frame.world).audit.cabinets;
    const bool is_audited = cabinet < cabinets.size() && rules::job_of(frame.world, frame.content) == rules::Job::audit;
    frame.painter.sprite(is_audited && cabinets[cabinet].pulled ? pulled_ : shut_, foot, {.tint = light});
    if (is_audited) {
        const rules::Letters letters = rules::letters_of(cabinets[cabinet]);
        fonts.draw(frame.painter, fmt::format("{}-{}", letters.first, letters.last), foot + cabinet_card,
                   {Face::heading, card_ink, Align::centre});
    } else {
        fonts.draw(frame.painter, "FILES", foot + cabinet_card, {Face::label, card_ink.faded(0.6), Align::centre});
    }
}

void Equipment::draw_shredder(const ArenaFrame& frame, Vec2 foot, Color light) const {
    const double left = rules::state_of(frame.world).audit.shredding;
    if (left <= 0) {
        frame.painter.sprite(shredder_, foot, {.tint = light});
        return;
    }
    const double seconds = frame.seconds();
    const Vec2 shaken = foot + Vec2{3 * pulse(seconds, 13) - 1.5, -2 * pulse(seconds, 9)};
    frame.painter.sprite(shredder_, shaken, {.angle = 0.07 * (pulse(seconds, 7) - 0.5), .tint = light});
    draw_shreds(frame, shaken + shredder_slot, saturate(left / frame.content.rules.day_shift.audit.shredding), light);
}

double tube_outage(double seconds, double flashes) {
    // It changes no more than five times a second, which is under three flashes.
    constexpr double changes_a_second = 5;
    constexpr double steady = 0.5;
    const double change = std::floor(seconds * changes_a_second);
    const bool is_out = scattered(change * change) < 0.55;
    return core::lerp(steady, is_out ? 1 : 0, flashes);
}

void Equipment::draw_failing_tube(const ArenaFrame& frame) const {
    constexpr Vec2 overhead{0, -84};
    constexpr Vec2 gloom_radii{250, 190};
    constexpr double deepest_gloom = 0.42;
    constexpr double fade_time = 0.4;
    constexpr Color glare = rgb(0xe0fff0);
    const std::optional<rules::Nuisance>& nuisance = rules::state_of(frame.world).office.nuisance;
    if (!nuisance || nuisance->kind != rules::NuisanceKind::tube) {
        return;
    }
    Painter& painter = frame.painter;
    const double age = frame.content.rules.day_shift.rage.nuisances[nuisance->kind].lasts - nuisance->left;
    const auto coming_and_going = painter.fade(saturate(std::min(age, nuisance->left) / fade_time));
    const double out = tube_outage(frame.seconds(), frame.options.flashes);
    const Vec2 tube = nuisance->position + overhead;
    frame.art.draw_shadow(painter, nuisance->position, gloom_radii, deepest_gloom * out);
    for (const double x : {-28.0, 28.0}) {
        painter.line({tube + Vec2{x, 0}, rgb(0x889098)}, {tube + Vec2{x, -44}, platform::transparent}, 1);
    }
    painter.sprite(tube_, tube, {.tint = platform::white.shaded(1 - 0.6 * out)});
    frame.art.draw_floor_light(painter, tube, 90, glare.faded(0.35 * (1 - out)));
}

} // namespace meatslicer::view::day_shift
