#pragma once

#include "meatslicer/sim/content.hpp"
#include "meatslicer/sim/world.hpp"

#include <set>
#include <string>

namespace meatslicer::test {

/// A boss as a run meets it.
struct Meeting {
    sim::ModeRef mode;
    sim::BossRef boss;
    int floor = 1;
    /// One that leads to this boss, and to its zone.
    std::string seed = "1";
    double health = 1;
};

struct Dodges {
    std::set<std::string> met;
    /// Each names a pattern, and where the player stood.
    std::set<std::string> failed;
};

/// Watches the fight from near, from far and from beside a wall. As each pattern first begins, searches copies of the
/// world for a way to stay unhurt until well after it has ended.
///
/// The dodger stands still until a human could have reacted, and holds its course for that long after every later
/// tell. It walks at base speed in eight directions, turns five times a second, never dashes, and is a little wider
/// than a real player. It knows what is coming, as one who has learnt the fight does. Minions are taken to be shot.
Dodges try_to_dodge(const sim::Content& content, const Meeting& meeting);

} // namespace meatslicer::test
