#pragma once

#include "meatslicer/core/fields.hpp"

namespace meatslicer::sim {

// Each works with the deliveries named, and does nothing with another. A share is of the attack's damage.
//   spin_up  any but a beam  fires at `share` of its rate at first, and at all of it once held for `time`
//   recoil   any             throws you back at `speed`, and swats hostile shots within `radius` ahead
//   hop      shot, jar       leaps on `count` times to a fresh enemy within `radius`, keeping `share` each time
//   ride     shot, jar       a bounce runs along the wall, then leaps at whoever comes level within `radius`
//   follow   shot, jar       turns to the crosshair at `speed`, and may hit the same enemy every `time`
//   bubble   shot, jar       drifts to rest over `time`; bursts for `share` within `radius` as it hits or ends
//   skewer   shot, jar       carries all whom it hits; a wall deals them `share` and stuns them for `time`
//   freeze   shot, jar       an enemy's every `count`th hit stuns it for `time`, and deals `share` within `radius`
//   wave     sweep           throws a shot for `share`, with the row's own figures of a shot
//   suction  grind           drags those within `radius` into the disc at `speed`
//   quake    slam            `count` blasts of `radius` for `share` march on from it, `time` apart
//   cluster  bomb            scatters `count` small bombs for `share`, as far as `radius`
//   wire     trap            a wire to the last trap within `radius` cuts for `share` every `time`
//   hive     jar             stays, and hatches `count` more broods, `time` apart
// clang-format off
MEATSLICER_ENUM(TrickKind,
    none, spin_up, recoil, hop, ride, follow, bubble, skewer, freeze, wave, suction, quake, cluster, wire, hive)
// clang-format on

/// What a weapon does besides delivering its damage.
struct Trick {
    TrickKind kind = TrickKind::none;
    int count = 0;
    double share = 0;
    double radius = 0;
    double time = 0;
    double speed = 0;
    MEATSLICER_FIELDS(kind, count, share, radius, time, speed)
};

} // namespace meatslicer::sim
