#pragma once

#include "drawing.hpp"
#include "meatslicer/sim/entities.hpp"

#include <string>

namespace meatslicer::view {

/// The sprites of what hurts the player, in one hue, and the radius at which the round ones were baked.
struct HostileArt {
    static constexpr double cracks_radius = 36;
    static constexpr double fissures_radius = 32;
    static constexpr double pool_radius = 48;
    static constexpr double stamp_radius = 58;
    static constexpr double blast_radius = 70;

    const Sprites& all;
    std::string folder;
    std::vector<Sprite> cracks = all.frames(folder + "cracks_");
    std::vector<Sprite> knives = all.frames(folder + "standing_knife_");
    std::vector<Sprite> fissures = all.frames(folder + "fissures_");
    std::vector<Sprite> fire = all.frames(folder + "fire_");
    Sprite sore = all.get(folder + "sore");
    Sprite blister = all.get(folder + "blister");
    Sprite pool_lip = all.get(folder + "pool_lip");
    Sprite stamp_print = all.get(folder + "stamp_print");
    Sprite stamp_shadow = all.get(folder + "stamp_shadow");
    Sprite stamp = all.get(folder + "stamp");
    Sprite blast_reach = all.get(folder + "blast_reach");
    Sprite blast_flash = all.get(folder + "blast_flash");
    Sprite pool_broth = all.get(folder + "pool_broth");
    std::vector<Sprite> boil = all.frames(folder + "boil_");
    Sprite slot = all.get("fx/slot");
    core::EnumMap<sim::ShotLook, Sprite> shots = [this] {
        core::EnumMap<sim::ShotLook, Sprite> sprites;
        for (const sim::ShotLook look : core::all_of<sim::ShotLook>()) {
            sprites[look] = all.get(folder + std::string(core::name_of(look)));
        }
        return sprites;
    }();
};

} // namespace meatslicer::view
