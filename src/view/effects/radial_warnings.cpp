#include "radial_warnings.hpp"

#include "scoring.hpp"

namespace meatslicer::view {

Color whitened(Color hostile, double progress) {
    return platform::mix(hostile, platform::white, 0.15 + 0.7 * progress * progress);
}

void draw_rays(Painter& painter, const Rays& rays, double progress, Color hostile) {
    const auto [centre, body_radius, first_angle, gap, count] = rays;
    constexpr double reach = 150;
    constexpr double widest = 9;
    const double half_width = std::min(widest, std::max(3.0, std::abs(gap) * (body_radius + reach) * 0.4));
    const Color glare = hostile.faded(0.45 + 0.25 * progress);
    const Color thread = platform::mix(hostile, platform::white, 0.3 * progress).faded(0.85);
    for (int index = 0; index < count; ++index) {
        const Vec2 along = core::heading(first_angle + gap * index);
        const Lane lane{centre + along * body_radius, along, reach, half_width};
        for (const Vec2 side : {core::right_of(along), -core::right_of(along)}) {
            const auto streak = [&](double share, double from_width, double to_width, Color colour) {
                const Color clear = colour.faded(0);
                const Vec2 waist = lane.at(share * 0.6);
                const Vec2 edge = waist + side * core::lerp(from_width, to_width, 0.6);
                painter.quad({lane.from, colour}, {waist, colour}, {edge, clear},
                             {lane.from + side * from_width, clear});
                painter.triangle({waist, colour}, {edge, clear}, {lane.at(share), clear});
            };
            streak(1, 2, half_width, glare.faded(0.6));
            streak(core::lerp(0.55, 1, progress), 1.8, 1.8, thread);
        }
    }
}

void draw_swing(Painter& painter, Vec2 centre, double body_radius, double radius, double progress, Color hostile) {
    const Sprite hook = painter.sprites().get("fx/tell/hook_shadow");
    const Sprite link = painter.sprites().get("fx/tell/link");
    constexpr double small_swing = 100;
    const int hooks = radius < small_swing ? 3 : 8;
    constexpr double link_length = 17;
    constexpr double hook_reach = 16;
    const int links = static_cast<int>(core::tau * radius / link_length);
    painter.ring(centre, radius - 22, radius, hostile.faded(0), hostile.faded(0.3));
    for (int index = 0; index < links; ++index) {
        const double angle = core::tau * index / links;
        painter.sprite(link, centre + core::heading(angle) * radius,
                       {.angle = angle + core::pi / 2, .tint = whitened(hostile, progress)});
    }
    const double out = core::lerp(std::min(body_radius * 1.6, radius / 2), radius - hook_reach, progress);
    for (int index = 0; index < hooks; ++index) {
        const double angle = progress * 1.5 + core::tau * index / hooks;
        for (const double groove : {-9.0, 0.0, 9.0}) {
            const double sweep = (0.55 - std::abs(groove) * 0.02) * (0.4 + 0.6 * progress);
            draw_hoop(painter, centre, out + groove, 1.5, hostile.faded(0.7), angle - 0.1, -sweep);
        }
        painter.sprite(hook, centre + core::heading(angle) * out,
                       {.angle = angle + core::pi / 2,
                        .scale = both(core::lerp(0.6, 1.1, progress)),
                        .tint = whitened(hostile, progress)});
    }
}

void draw_landing(Painter& painter, Vec2 centre, double radius, double progress, Color hostile) {
    constexpr double art_radius = 64;
    painter.ring(centre, 0, radius * core::lerp(0.3, 1, progress), hostile_ink.faded(0.7), hostile_ink.faded(0.3));
    painter.ring(centre, radius * 0.6, radius, hostile.faded(0), hostile.faded(0.2 + 0.3 * progress));
    painter.sprite(painter.sprites().get("fx/tell/landing"), centre,
                   {.scale = both(radius / art_radius), .tint = whitened(hostile, progress)});
    draw_hoop(painter, centre, radius - 1, 2.5, platform::white, core::pi * (0.5 - progress), core::tau * progress);
}

} // namespace meatslicer::view
