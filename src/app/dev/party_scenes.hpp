#pragma once

#include "meatslicer/sim/step.hpp"

// The worlds behind the scenes of a shared run.
namespace meatslicer::app {

/// Four late builds in a full crowd that outlasts them.
sim::World stage_party_crowd(const sim::Content& content);
/// The same four against a boss.
sim::World stage_party_boss(const sim::Content& content);
/// Two of one butcher, as a fight begins.
sim::World stage_pair(const sim::Content& content);
/// Of three, one has fallen within reach of the first.
sim::World stage_ghost(const sim::Content& content);
/// Four in an item room, each by what is theirs.
sim::World stage_party_items(const sim::Content& content);
/// Two of four wait at a door.
sim::World stage_departure(const sim::Content& content);

} // namespace meatslicer::app
