#pragma once

#include "meatslicer/sim/basics.hpp"

#include <string>
#include <vector>

namespace meatslicer::sim {

/// Where some of a group appear. The first three are about the group's own ground: a huddle on it, a rank across it,
/// and a close rank between it and the player. The rest are about the player: both flanks, all round, and far off.
MEATSLICER_ENUM(Formation, pack, rank, screen, pincer, ring, corners)

struct GroupMember {
    EnemyRef enemy;
    int count = 1;
    Formation formation = Formation::pack;
    MEATSLICER_FIELDS(enemy, count, formation)
};

/// Enemies that come together because they work together.
struct WaveGroup {
    /// For whoever reads the table.
    std::string name;
    std::vector<GroupMember> members;
    double weight = 1;
    /// From 1, within the act.
    int first_floor = 1;
    bool needs_space = false;
    MEATSLICER_FIELDS(name, members, weight, first_floor, needs_space)
};

} // namespace meatslicer::sim
