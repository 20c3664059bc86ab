#pragma once

#include "meatslicer/sim/content.hpp"
#include "view/world/lighting.hpp"
#include "view/world/walls.hpp"

namespace meatslicer::view::day_shift {

Color colour_of(const sim::day_shift::Paint& paint);

/// A floor's or a wall's sprite, and the tint that gives it its paint.
struct Covering {
    Sprite sprite;
    Color tint;
};
Covering floor_covering(const Sprites& sprites, sim::day_shift::Flooring flooring, const sim::day_shift::Paint& paint);

/// A site's paints and light, which all of its parts share.
class Decor {
public:
    /// Of the brightest channel of the light on anything that stands, out of 255.
    static constexpr int dimmest = 200;

    Decor(const Sprites& sprites, const sim::SiteRow& site);

    /// Gentler than the light on the ground, so that things stand out from it.
    Color light_at(Vec2 position) const;
    Color lit(Color colour, Vec2 position) const { return filtered(colour, light_at(position)); }
    /// Fills an area with a colour, as the light falls on it.
    void fill(Painter& painter, const Rect& area, Color colour, Blend blend = Blend::alpha) const;
    /// An upright face of wall, with its skirting. It is not yet lit.
    void draw_face(Painter& painter, const Rect& face) const;

    Shell shell;
    Color wall;
    Color trim;
    Covering facing;
    Lighting ground_light;

private:
    std::size_t columns_;
    /// `light_at`, at each corner of a grid over the whole site.
    std::vector<Color> lights_;
};

inline constexpr Color building_ink = rgb(0x12060a);
inline constexpr double skirting_height = 6;

} // namespace meatslicer::view::day_shift
