#pragma once

#include "meatslicer/sim/zones/rules.hpp"
#include "meatslicer/sim/zones/wave_group.hpp"

#include <string>

namespace meatslicer::sim {

/// A part of the building, in which one act of a run is played.
struct ZoneRow {
    std::string id;
    std::string name;
    /// What its hatch says of it.
    std::string text;
    int act = 1;
    Theme theme = Theme::abattoir;
    /// Ends the act. With none, the boss whose turn it is does.
    BossRef boss;
    /// What its waves are made of. With none, they are drawn by `weight` alone.
    std::vector<WaveGroup> groups;
    /// Names its music.
    std::string voice;
    ZoneRule rule;
    /// What stands along the walls of its rooms, to be broken.
    std::vector<ThingRef> things;
    MEATSLICER_FIELDS(id, name, text, act, theme, boss, groups, voice, rule, things)
};

} // namespace meatslicer::sim
