#pragma once

#include "meatslicer/sim/patterns.hpp"

#include <string>

namespace meatslicer::sim {

// What each kind reads:
//   wrap      Only `share` of a blow gets through from a player beyond `radius`.
//   plates    `count` plates, each `angle` to either side, circle it at `turn_rate` and let `share` through.
//   twin      It dies into `count` plain ones, which take `time` to get up.
//   blink     `count` times on its way to death it moves to `radius` from its target, and takes `time` to get up.
//   burst     It dies in a `salvo`.
//   ward      Others within `radius` take only `share`.
//   trail     It drops `marks` each `radius` that it goes, or lobs one after standing for `interval`.
//   spite     After each `interval` it bristles for `time`, and answers a weapon's hit with a `salvo`.
MEATSLICER_ENUM(AffixKind, wrap, plates, twin, blink, burst, ward, trail, spite)

/// What sets one elite apart, in a mode that `has_extras`.
struct AffixRow {
    std::string id;
    std::string name;
    std::string text;
    AffixKind kind = AffixKind::wrap;
    double weight = 1;
    int first_floor = 1;
    double radius = 0;
    double share = 1;
    int count = 0;
    double angle = 0;
    double turn_rate = 0;
    double interval = 0;
    double time = 0;
    Salvo salvo;
    Marks marks;
    MEATSLICER_FIELDS(id, name, text, kind, weight, first_floor, radius, share, count, angle, turn_rate, interval, time,
                      salvo, marks)
};

} // namespace meatslicer::sim
