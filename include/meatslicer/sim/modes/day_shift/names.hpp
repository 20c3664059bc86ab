#pragma once

#include "meatslicer/core/fields.hpp"

namespace meatslicer::sim::day_shift {

/// What a mode of the `day_shift` plan asks for.
MEATSLICER_ENUM(Job, shift, audit, clear_out, against_the_clock)

/// In the order of their keys.
MEATSLICER_ENUM(Tool, hands, cutter, bat, crowbar, sledgehammer, extinguisher)

/// How well a tool suits a material.
MEATSLICER_ENUM(Rating, useless, poor, ok, good, great, shreds)

MEATSLICER_ENUM(StationKind, spreadsheet, photocopier, staples, guillotine, bag_roll, archive)

/// What the office does to you: a flickering tube, fish in the microwave, a far telephone, a reply to all.
MEATSLICER_ENUM(NuisanceKind, tube, fish, telephone, reply_all)

} // namespace meatslicer::sim::day_shift
