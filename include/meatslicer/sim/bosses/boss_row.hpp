#pragma once

#include "meatslicer/sim/bosses/kits.hpp"

#include <optional>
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
    /// From one attack to the next.
    Figure interval;
    BossKit kit;
    // What every boss shares, unless its row says otherwise.
    int touch = 2;
    double health_per_floor = 0.3;
    double speed_per_cycle = 0.1;
    double enrage_below = 0.35;
    double enraged_pace = 1.35;
    double first_attack = 2.2;
    double first_summons = 4;
    /// The end of a cooldown that is spent on a tell, for attacks with no wind-up of their own.
    double tell_time = 0.5;
    /// Names its cries and its music. The kit names its art.
    std::string voice;
    /// Outside the rotation: it comes only as a zone's own.
    bool extra = false;
    /// Stands in for `kit`, if it is of the same kind, in the modes that have extras.
    std::optional<BossKit> revised_kit;
    MEATSLICER_FIELDS(id, name, text, finale, hp, speed, push, radius, interval, kit, touch, health_per_floor,
                      speed_per_cycle, enrage_below, enraged_pace, first_attack, first_summons, tell_time, voice, extra,
                      revised_kit)

    bool in_rotation() const { return !finale && !extra; }
    const BossKit& kit_if(bool revised) const {
        return revised && revised_kit && revised_kit->index() == kit.index() ? *revised_kit : kit;
    }
};

} // namespace meatslicer::sim
