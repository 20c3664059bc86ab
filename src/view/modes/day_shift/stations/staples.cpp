#include "view/modes/day_shift/stations/desk.hpp"

#include <fmt/format.h>

namespace meatslicer::view::close_up {
namespace {

constexpr Vec2 bundle_at{256, 130};
constexpr double row_of_staples = 112;
constexpr double row_width = 372;
constexpr double ring_radius = 36;
/// The share of a reprint for which the torn bundle stays on the desk.
constexpr double mourning = 0.4;

constexpr std::array<std::string_view, 5> titles{"Minutes of the Mince Committee", "Gristle: a Five-Year Vision",
                                                 "Your Pension and Your Organs", "Sausage Contents (Redacted)",
                                                 "Dignity at Work, for Livestock"};
constexpr std::array<std::string_view, 3> praise{"Cleanly boned.", "Now to be stapled again.",
                                                 "Keep them for the pies."};

Vec2 place_of_staple(const Staples& bundle, double place) {
    const double pitch = row_width / static_cast<double>(bundle.bends.size());
    return {bundle_at.x - row_width / 2 + pitch * (place + 0.5), row_of_staples};
}

std::string bent_sprite(sim::Side side) {
    return fmt::format("bent_{}", core::name_of(side));
}

/// The ring runs down as the paper gives.
void draw_lifted(const Desk& desk, const Staples& bundle) {
    const Vec2 at = place_of_staple(bundle, bundle.pulled);
    const double strain = std::min(bundle.strain / desk.rules.staples.tears_after, 1.0);
    const double size = core::lerp(0.5, 1, eased(bundle.strain, 0.08));
    desk.painter.ring(at, ring_radius, ring_radius + 5, palette::blood, palette::red_ink, platform::Blend::alpha,
                      -core::tau / 4, core::tau * (1 - strain));
    desk.draw_raised(bent_sprite(bundle.bends[bundle.pulled]), at + Vec2{1.5 * strain * std::sin(strain * 70), 0}, 5,
                     {.scale = {size, size}});
}

void draw_bundle(const Desk& desk, const Staples& bundle, int pulled) {
    desk.draw_raised("bundle", bundle_at, 6);
    desk.write(desk.pick(titles), bundle_at + Vec2{-176, -91}, Face::heading, palette::ink, Align::left);
    for (int staple = 0; staple < std::ssize(bundle.bends); ++staple) {
        const bool is_in = staple > pulled || (staple == pulled && !bundle.lifted);
        const double askew = 0.14 * ((staple * 2 + desk.piece) % 5 - 2);
        desk.draw(is_in ? "staple" : "holes", place_of_staple(bundle, staple), {.angle = askew});
    }
}

void draw_reprint(const Desk& desk, const Staples& bundle) {
    constexpr int pages = 40;
    constexpr int feeds = 10;
    const double gone = std::clamp(1 - bundle.reprinting / desk.rules.staples.reprint, 0.0, 1.0);
    if (gone < mourning) {
        const double binned = std::max(0.0, gone / mourning - 0.65) / 0.35;
        const auto leaving = desk.painter.shift({0, std::round(stage.height() * binned * binned)});
        draw_bundle(desk, bundle, bundle.pulled);
        desk.draw("rip", place_of_staple(bundle, bundle.pulled) - Vec2{0, 16},
                  {.scale = Vec2{1, 1} * eased(gone, 0.05)});
        return;
    }
    const double printed = (gone - mourning) / (1 - mourning);
    {
        const auto feeding =
            desk.painter.shift({0, std::round(-stage.height() * (1 - std::ceil(printed * feeds) / feeds))});
        draw_bundle(desk, bundle, 0);
    }
    const Rect note = Rect::around({stage.centre().x, 226}, {116, 15});
    desk.ui.panel(note, Surface::black_enamel);
    desk.write(fmt::format("Reprinting page {} of {}", 1 + static_cast<int>(printed * (pages - 1)), pages),
               note.centre(), Face::label, palette::bone);
}

void draw_flying_staple(const Desk& desk, const Staples& bundle) {
    constexpr double flight = 0.4;
    const double flown = desk.since(deeds::staple_pulled) / flight;
    if (bundle.pulled > 0 && flown < 1) {
        const sim::Side bend = bundle.bends[bundle.pulled - 1];
        desk.draw_raised(bent_sprite(bend), place_of_staple(bundle, bundle.pulled - 1) + outward(bend) * (300 * flown),
                         12, {.angle = 5 * flown * flown, .tint = platform::white.faded(1 - flown * flown)});
    }
}

void draw_remover(const Desk& desk, const Staples& bundle) {
    // It draws back once it has bitten, to leave the bend in plain view.
    const double back = bundle.lifted ? core::lerp(-4, 44, eased(bundle.strain, 0.12)) : 14;
    const Vec2 at = place_of_staple(bundle, desk.focus) + Vec2{0, back + 150 * desk.settled()};
    desk.draw_raised("remover", at, 7);
    desk.draw_raised("thumb", at + Vec2{4, 58}, 9);
}

} // namespace

Notice notice_of(const Desk& desk, const Staples& bundle) {
    return {.name = "Staples",
            .brief = "Take them out. Don't dither.",
            .instructions = {{Keys::fire, "Lift one", !bundle.lifted && bundle.reprinting == 0},
                             {Keys::four_ways, "Pull the way it is bent", bundle.lifted}},
            .stamp_at = {256, 196},
            .remark = desk.pick(praise)};
}

void draw_work(const Desk& desk, const Staples& bundle) {
    desk.draw_room(0);
    desk.draw_raised("sausage", {26, 190}, 4, {.angle = 1.3});
    desk.draw_raised("chop", {492, 54}, 4);
    if (bundle.reprinting > 0) {
        draw_reprint(desk, bundle);
        return;
    }
    {
        const auto arriving = desk.painter.shift({0, std::round(-stage.height() * (1 - desk.arrived()))});
        draw_bundle(desk, bundle, bundle.pulled);
    }
    if (bundle.lifted) {
        draw_lifted(desk, bundle);
    }
    draw_remover(desk, bundle);
    draw_flying_staple(desk, bundle);
}

} // namespace meatslicer::view::close_up
