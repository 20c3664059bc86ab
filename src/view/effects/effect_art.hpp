#pragma once

#include "drawing.hpp"

#include <vector>

namespace meatslicer::view {

namespace hue {
inline constexpr Color blood = rgb(0xd01c26);
/// Blood as light. Plain red would turn magenta on a blue floor.
inline constexpr Color gore = rgb(0xe83c08);
inline constexpr Color dried_blood = rgb(0x620a12);
inline constexpr Color bone = rgb(0xf4e8cc);
inline constexpr Color fire = rgb(0xff8a28);
inline constexpr Color spark = rgb(0xffd890);
inline constexpr Color bile = rgb(0xa8e030);
inline constexpr Color frost = rgb(0xa0e4ff);
inline constexpr Color nerve = rgb(0x70f0e8);
inline constexpr Color steel = rgb(0xd0dce4);
inline constexpr Color gold = rgb(0xffc850);
inline constexpr Color health = rgb(0x80f090);
inline constexpr Color smoke = rgb(0x3a3434, 0.55);
inline constexpr Color dust = rgb(0xb0a898, 0.35);
} // namespace hue

/// The sprites that several effects share, and the radius at which the round ones were baked.
struct EffectArt {
    static constexpr double glow_radius = 32;
    static constexpr double shadow_radius = 16;
    static constexpr double blast_radius = 50;
    static constexpr double slash_radius = 100;
    static constexpr double scorch_radius = 40;
    static constexpr double splat_radius = 20;
    static constexpr double bloodstain_radius = 26;

    const Sprites& all;
    Sprite glow = all.get("fx/glow");
    Sprite shadow = all.get("fx/shadow");
    Sprite slash = all.get("fx/slash");
    Sprite scorch = all.get("fx/scorch");
    Sprite fracture = all.get("fx/fracture");
    Sprite spark = all.get("fx/spark");
    Sprite star = all.get("fx/star");
    Sprite snowflake = all.get("fx/snowflake");
    Sprite cross = all.get("fx/cross");
    Sprite bubble = all.get("fx/bubble");
    Sprite drop = all.get("fx/drop");
    Sprite shard = all.get("fx/shard");
    Sprite metal_shred = all.get("fx/scrap_metal");
    Sprite hook = all.get("fx/loose_hook");
    Sprite links = all.get("fx/chain_links");
    Sprite footprint = all.get("fx/footprint");
    Sprite trap_shut = all.get("fx/trap_shut");
    std::vector<Sprite> muzzles = all.frames("fx/muzzle_");
    std::vector<Sprite> smoke = all.frames("fx/smoke_");
    std::vector<Sprite> flames = all.frames("fx/flame_");
    std::vector<Sprite> sprays = all.frames("fx/spray_");
    std::vector<Sprite> splats = all.frames("fx/splat_");
    std::vector<Sprite> bloodstains = all.frames("fx/bloodstain_");
    std::vector<Sprite> impact = all.frames("fx/impact_");
    std::vector<Sprite> spurt = all.frames("fx/spurt_");
    std::vector<Sprite> blood_burst = all.frames("fx/blood_burst_");
    std::vector<Sprite> bile_burst = all.frames("fx/bile_burst_");
    std::vector<Sprite> gibs = all.frames("fx/gib_");
    std::vector<Sprite> blast = all.frames("fx/blast_");

    void draw_glow(Painter& painter, Vec2 centre, double radius, Color colour) const {
        painter.sprite(glow, centre, {.scale = both(radius / glow_radius), .tint = colour, .blend = Blend::add});
    }
    void draw_floor_light(Painter& painter, Vec2 centre, double radius, Color colour) const {
        painter.sprite(glow, centre,
                       {.scale = Vec2{1, floor_squash} * (radius / glow_radius), .tint = colour, .blend = Blend::add});
    }
    void draw_chain(Painter& painter, Vec2 from, Vec2 to) const {
        constexpr double length = 16;
        const Vec2 back = core::normalized(from - to);
        const int pieces = static_cast<int>(core::distance(from, to) / length);
        for (int piece = 1; piece <= pieces; ++piece) {
            painter.sprite(links, to + back * (piece * length), {.angle = core::angle_of(back)});
        }
    }
    void draw_shadow(Painter& painter, Vec2 centre, Vec2 radii, double darkness = 0.45) const {
        painter.sprite(shadow, centre, {.scale = radii / shadow_radius, .tint = platform::black.faded(darkness)});
    }
};

} // namespace meatslicer::view
