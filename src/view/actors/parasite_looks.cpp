#include "parasite_looks.hpp"

#include "meatslicer/sim/parasites.hpp"
#include "meatslicer/sim/queries.hpp"

namespace meatslicer::view {

void draw_bite(const ActorFrame& frame, const sim::Enemy& enemy) {
    constexpr double ring_radius = 46;
    constexpr Vec2 over_the_hat{0, -66};
    if (!sim::is_latched(frame.content, enemy) || enemy.target == sim::nobody) {
        return;
    }
    const Vec2 host = frame.place(frame.world.players[enemy.target]);
    const double left = 1 - stance_share(enemy);
    draw_hoop(frame.painter, host, ring_radius, 8, hostile_ink, -core::pi / 2, core::tau * left);
    draw_hoop(frame.painter, host, ring_radius, 4, platform::mix(hue::gore, hue::gold, left), -core::pi / 2,
              core::tau * left);
    frame.painter.sprite(frame.art.effects.all.get("mark/shake_it_off"), frame.snapped(host + over_the_hat),
                         {.scale = both(1 + 0.12 * pulse(frame.seconds(), 3))});
}

void draw_worm_joint(const ActorFrame& frame, const sim::Enemy& link) {
    constexpr Vec2 sculpted_size{28, 14};
    if (const sim::Enemy* leader = sim::find_enemy(frame.world, link.partner)) {
        const Vec2 way = frame.place(*leader) - frame.place(link);
        frame.painter.sprite(frame.art.effects.all.get("mark/worm_joint"), frame.place(link) + way / 2,
                             {.angle = core::angle_of(way),
                              .scale = {core::length(way) / sculpted_size.x, link.radius / sculpted_size.y}});
    }
}

} // namespace meatslicer::view
