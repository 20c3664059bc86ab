#pragma once

#include "meatslicer/core/random.hpp"
#include "meatslicer/sim/floor/room.hpp"
#include "meatslicer/view/effects/stains.hpp"
#include "view/effects/drawing.hpp"

#include <fmt/format.h>

namespace meatslicer::view {

struct Fixture {
    Sprite sprite;
    Vec2 position;
    double angle = 0;
    double size = 1;
    Color tint;
    bool mirrored = false;
};

/// What a fitting lets out now and then.
enum class Leak { none, steam, sparks, embers, breath, dust };

struct Vent {
    Leak leak = Leak::none;
    Vec2 position;
    /// Zero for one in the floor.
    Vec2 direction;
};

inline void draw_fixture(Painter& painter, const Fixture& fixture, Color light = platform::white) {
    painter.sprite(fixture.sprite, fixture.position,
                   {.angle = fixture.angle,
                    .scale = {fixture.mirrored ? -fixture.size : fixture.size, fixture.size},
                    .tint = filtered(fixture.tint, light)});
}

inline void draw_stain(Painter& painter, const Stain& stain, Color light = platform::white) {
    draw_fixture(painter, {stain.sprite, stain.position, stain.angle, stain.size, stain.colour, stain.mirrored}, light);
}

inline Sprite room_sprite(const Sprites& sprites, std::string_view name) {
    return sprites.get(fmt::format("room/{}", name));
}

inline Vec2 somewhere_in(core::Random& random, const Rect& area) {
    const double x = random.between(area.left, area.right);
    return {x, random.between(area.top, area.bottom)};
}

/// How many times a floor would fill the canvas.
inline double share_of_canvas(const Rect& bounds) {
    return bounds.width() * bounds.height() / (core::canvas_size.x * core::canvas_size.y);
}

template <class Things>
const auto& one_of(core::Random& random, const Things& things) {
    return things[random.below(things.size())];
}

} // namespace meatslicer::view
