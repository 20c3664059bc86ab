// What gives a secret wall away, and what stands in the room behind it.
#include "meatslicer/sim/modes/contract/surprises.hpp"
#include "view/effects/arena_frame.hpp"
#include "view/modes/contract/contract_view.hpp"
#include "view/world/walls.hpp"

#include <fmt/format.h>

#include <cmath>

namespace meatslicer::view {
namespace {

MEATSLICER_ENUM(WallTell, crack, footprints, peephole, lamplight, flies)

/// Somebody has walked straight into the wall.
void draw_footprints(const ArenaFrame& frame, const Wall& wall) {
    constexpr int steps = 6;
    for (int step = 0; step < steps; ++step) {
        const Vec2 at = wall.at((step % 2 == 0 ? 8 : -8) + 1.2 * step * step, -8 - 21.0 * step);
        frame.painter.sprite(frame.art.footprint, at,
                             {.angle = core::angle_of(sim::outward(wall.side)),
                              .scale = both(1.35),
                              .tint = hue::bone.faded(0.6 - 0.07 * step)});
    }
}

/// The eyes follow the nearest player, and blink.
void draw_peephole(const ArenaFrame& frame, const Wall& wall) {
    const Vec2 at = wall.at(0, wall.side == sim::Side::north ? 22 : 14);
    frame.painter.sprite(frame.art.all.get("secret/peephole"), at);
    if (std::fmod(frame.seconds(), 3.1) > 0.5) {
        const Vec2 gaze = core::normalized(sim::nearest_player(frame.world, at).position - at);
        frame.painter.sprite(frame.art.all.get("secret/eyes"), at + Vec2{2 * gaze.x, gaze.y});
    }
}

/// A lamp is burning on the other side.
void draw_lamplight(const ArenaFrame& frame, const Wall& wall) {
    constexpr double half_gap = 30;
    const Color light = hue::gold.faded(0.55 + 0.3 * pulse(frame.seconds(), 0.9) * pulse(frame.seconds(), 2.3));
    frame.painter.quad({wall.at(-half_gap, 0), light.faded(0.45)}, {wall.at(half_gap, 0), light.faded(0.45)},
                       {wall.at(half_gap + 16, -42), light.faded(0)}, {wall.at(-half_gap - 16, -42), light.faded(0)},
                       Blend::add);
    frame.painter.line(wall.at(-half_gap, 1), wall.at(half_gap, 1), 2, light, Blend::add);
}

/// They can smell what is in there.
void draw_flies(const ArenaFrame& frame, const Wall& wall) {
    constexpr int flies = 7;
    const Vec2 at = wall.at(0, 4);
    frame.painter.sprite(frame.art.splats.front(), at, {.scale = both(1.2), .tint = rgb(0x88902c, 0.5)});
    for (int fly = 0; fly < flies; ++fly) {
        const double time = frame.seconds() * (2 + 2 * scattered(fly + 1)) + fly * 2;
        frame.painter.sprite(frame.art.all.get("secret/fly"),
                             at + Vec2{28 * core::sin(time), 18 * core::cos(time * 1.37)},
                             {.scale = {core::cos(time) < 0 ? -1.0 : 1.0, 1}});
    }
}

} // namespace

bool ContractView::draw_hidden_door(const ArenaFrame& frame, const Wall& wall) const {
    const sim::World& world = frame.world;
    if (!sim::mode_of(world, frame.content).has_extras) {
        return false;
    }
    core::Random random = core::Random::derive(world.seed, "tell", {world.floor});
    switch (static_cast<WallTell>(random.below(core::enum_count<WallTell>()))) {
    case WallTell::crack: return false;
    case WallTell::footprints: draw_footprints(frame, wall); break;
    case WallTell::peephole: draw_peephole(frame, wall); break;
    case WallTell::lamplight: draw_lamplight(frame, wall); break;
    case WallTell::flies: draw_flies(frame, wall); break;
    }
    return true;
}

void ContractView::draw_dressing(const ArenaFrame& frame, const sim::Room& room) const {
    const sim::World& world = frame.world;
    if (room.type != sim::RoomType::secret) {
        return;
    }
    if (const sim::SecretRef secret = sim::contract::secret_of_floor(frame.content, sim::mode_of(world, frame.content),
                                                                     world.seed, world.floor)) {
        // Against the north wall and beside its door, where nobody's feet can get behind it.
        const Vec2 at = Wall{room.bounds}.at(142, -10);
        frame.art.draw_shadow(frame.painter, at + Vec2{4, 4}, {84, 18}, 0.6);
        frame.art.draw_glow(frame.painter, at - Vec2{0, 24}, 110, hue::spark.faded(0.14));
        frame.painter.sprite(frame.art.all.get(fmt::format("secret/{}", core::name_of(frame.content[secret].look))),
                             at);
    }
}

} // namespace meatslicer::view
