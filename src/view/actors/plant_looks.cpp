#include "plant_looks.hpp"

#include "meatslicer/sim/plant_enemies.hpp"

namespace meatslicer::view {

void draw_fishing_lines(const ActorFrame& frame, const sim::Enemy& raiser) {
    if (raiser.stance != sim::Stance::winding_up) {
        return;
    }
    const Vec2 from = frame.place(raiser);
    const double cast = eased_out(2 * stance_share(raiser));
    for (const int place : sim::remains_in_reach(frame.world, frame.content, raiser)) {
        const Vec2 to = core::lerp(from, frame.world.remains[place].position, cast);
        draw_ribbon(frame.painter, from, to, 5, grave_light.faded(0.35), grave_light.faded(0), Blend::add);
        frame.painter.line(from, to, 1.2, grave_light.faded(0.8));
        frame.painter.sprite(frame.art.effects.hook, to, {.angle = core::angle_of(to - from), .tint = grave_light});
    }
}

void draw_gullet(const ActorFrame& frame, const sim::Enemy& skimmer) {
    constexpr int eddies = 6;
    constexpr int most_shown = 14;
    constexpr double widest = 300;
    const Vec2 at = frame.place(skimmer);
    if (sim::is_gaping(frame.content, skimmer)) {
        const double reach = std::clamp(sim::gaping_reach(frame.content, skimmer), skimmer.radius, widest);
        draw_hoop(frame.painter, at, reach, 2, hue::frost.faded(0.7));
        for (int eddy = 0; eddy < eddies; ++eddy) {
            const double drawn = scattered(eddy + frame.seconds() * 3);
            draw_hoop(frame.painter, at, core::lerp(reach, skimmer.radius, drawn), 3,
                      hue::frost.faded(0.9 * (1 - drawn)), eddy * core::tau / eddies + drawn * 2.4, 1.1);
        }
    }
    const int held = std::clamp(skimmer.counter, 0, most_shown);
    for (int shot = 0; shot < held; ++shot) {
        const Vec2 out = core::heading((shot - (held - 1) / 2.0) * 0.24 - core::pi / 2);
        frame.painter.sprite(frame.art.effects.all.get("leavings/held_shot"), at + out * (skimmer.radius * 2.3),
                             {.angle = core::angle_of(out)});
    }
}

} // namespace meatslicer::view
