#pragma once

#include "meatslicer/sim/content/stats.hpp"

// What a run begins with, besides its mode.
namespace meatslicer::sim {

struct ButcherRow {
    std::string id;
    std::string name;
    std::string text;
    WeaponRef weapon;
    std::vector<Effect> effects;
    Grant grant;
    /// With any, he has no sidearm and no special, and keeps each of these that he finds. He always has the first.
    std::vector<WeaponRef> guns;
    /// In a mode that has extras: the lines that open a run, and those that end a won one.
    std::vector<std::string> opening;
    std::vector<std::string> ending;
    MEATSLICER_FIELDS(id, name, text, weapon, effects, grant, guns, opening, ending)
};

struct TwistRow {
    std::string id;
    std::string name;
    std::string text;
    std::vector<Effect> effects;
    Grant grant;
    MEATSLICER_FIELDS(id, name, text, effects, grant)
};

} // namespace meatslicer::sim
