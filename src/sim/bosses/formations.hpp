#pragma once

#include "sim/bosses/boss_turn.hpp"

// Attacks that are laid out on the floor, and do not leave from the body.
namespace meatslicer::sim {

/// A wall of shots from the side that is further from the target, with its opening at most `detour` aside.
LineCall call_line(BossTurn& boss, double opening, double detour, bool lengthwise);
void send_line(BossTurn& boss, const Volley& shots, const LineCall& call);

/// A loop about the target. It opens `turn` from the way to the middle of the room, away from the body and the walls.
NooseCall call_noose(const BossTurn& boss, const BossNoose& noose, double turn);
void send_noose(BossTurn& boss, const Volley& shots, const NooseCall& call);

void lay_marks(BossTurn& boss, const BossMarks& laid, Vec2 aim);

} // namespace meatslicer::sim
