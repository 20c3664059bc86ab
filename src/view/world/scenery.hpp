#pragma once

#include "backdrop.hpp"
#include "furnishings.hpp"
#include "meatslicer/sim/world.hpp"
#include "view/effects/effect_art.hpp"

#include <vector>

namespace meatslicer::view {

/// How one room is furnished and lit. It follows from the seed, the floor and the room, so it never needs saving.
class Scenery {
public:
    Scenery(const Sprites& sprites, const sim::World& world);

    /// Floor, walls, what lies beyond them, and their light, for one part of the room. It is slow: paint it once, into
    /// a layer.
    void paint(Painter& painter, const EffectArt& art, const Rect& part) const;
    /// As a tint, for what is added to the painted room.
    Color light_at(Vec2 position) const { return furnishings_.lighting.at(position); }

    const Rect& bounds() const { return shell_.bounds; }
    const Furnishings& furnishings() const { return furnishings_; }

private:
    void paint_floor(Painter& painter, const EffectArt& art) const;
    void paint_walls(Painter& painter, const EffectArt& art) const;
    void paint_lamps(Painter& painter, const EffectArt& art) const;

    sim::Theme theme_;
    Shell shell_;
    Sprite floor_;
    bool bordered_;
    Color lamp_colour_;
    Backdrop backdrop_;
    Furnishings furnishings_;
    std::vector<sim::Prop> cover_;
    std::vector<sim::Slick> slicks_;
    /// Varies where the repeats of the floor and the walls fall.
    double shift_ = 0;
};

} // namespace meatslicer::view
