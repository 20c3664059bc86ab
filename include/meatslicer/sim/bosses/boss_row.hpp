#pragma once

#include "meatslicer/sim/basics.hpp"

#include <string>

namespace meatslicer::sim {

struct BossRow {
    std::string id;
    std::string name;
    std::string text;
    /// Outside the rotation: it comes only as a mode's `final_boss`.
    bool finale = false;
    double hp = 1;
    double speed = 0;
    double push = 3;
    double radius = 45;
    MEATSLICER_FIELDS(id, name, text, finale, hp, speed, push, radius)
};

} // namespace meatslicer::sim
