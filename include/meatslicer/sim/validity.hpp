#pragma once

#include "meatslicer/sim/content.hpp"
#include "meatslicer/sim/world.hpp"

namespace meatslicer::sim {

struct Fault {
    /// Such as "weapons[3].interval". For tables, the first word is the file.
    std::string path;
    std::string cause;
};

/// The first thing in the tables that the rules could not run on. References that are set must already be in range.
std::optional<Fault> find_fault(const Content& content);

/// The first figure that the rules can run on but that nobody can have meant. A run's own stored tables are not held to
/// this, so that what an earlier release let in still opens.
std::optional<Fault> find_slip(const Content& content);

/// Whose furniture and pickups are checked.
enum class Rooms : std::uint8_t { all, present };

/// The first broken invariant: a count, an index or a missing reference that would make `step` unsafe, or something
/// outside its room. Cheap enough for every tick of a soak. References that are set must already be in range.
std::optional<Fault> find_fault(const World& world, const Content& content, Rooms rooms = Rooms::all);

} // namespace meatslicer::sim
