#pragma once

#include "meatslicer/sim/bodies.hpp"
#include "meatslicer/sim/content.hpp"
#include "view/effects/drawing.hpp"

#include <vector>

namespace meatslicer::view {

/// What comes out of a thing, besides pieces of its material.
enum class Innards { none, paper, current, powder, soil, stuffing };

struct ThingLook {
    /// With none it is drawn as a box of its material.
    Sprite whole;
    Sprite damaged;
    /// A third stage, which only a boss among things has.
    Sprite ruined;
    Sprite wreck;
    Sprite puddle;
    /// Its own telling pieces, if it has any.
    std::vector<Sprite> bits;
    /// For a seat: each way that it can face, clockwise from the east.
    std::vector<Sprite> turns;
    /// Of the sprites, where they are borrowed from a thing of another size.
    double scale = 1;
    /// The box that it fills, about the middle of the floor that it covers.
    Rect picture;
    Innards innards = Innards::none;
    /// The colour of what it spills.
    Color juice;

    /// For what is left of its health, from 0 to 1.
    Sprite stage(double health) const;
};

/// The name of one of its sprites, which a mod's thing may lack.
std::string picture_of(const sim::ThingRow& thing, std::string_view pose = "whole");

/// Finds the sprites of each row of things once.
class ThingArt {
public:
    static constexpr double puddle_width = 64;

    ThingArt() = default;
    ThingArt(const Sprites& sprites, const sim::Content& content);

    const ThingLook& operator[](sim::ThingRef thing) const { return looks_[thing.index]; }
    std::span<const Sprite> bits_of(sim::Material material) const { return bits_[material]; }

private:
    std::vector<ThingLook> looks_;
    core::EnumMap<sim::Material, std::vector<Sprite>> bits_;
};

/// Stands in for a thing with no sprites. `at` is the middle of the floor that it covers.
void draw_plain_box(Painter& painter, const sim::ThingRow& row, Vec2 at, const platform::SpriteStyle& style);

} // namespace meatslicer::view
