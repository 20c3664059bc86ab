#pragma once

#include "meatslicer/sim/content.hpp"
#include "meatslicer/storage/run_summary.hpp"
#include "storage/json/node.hpp"

// Turns what release 1.0 stored into today's shape, before it is read. Nothing past here knows of that format.
namespace meatslicer::storage::format_1 {

/// Sets the new keys for which today's value would change how a run of this mode plays.
void migrate_tables(Node& tables, std::string_view mode);

/// The old members are left where they are, since readers skip what they do not know. Throws Error.
void migrate_world(Node& world, const sim::Content& content);
/// Removes what `migrate_world` has to guess, so that a replay of the run is not compared on it.
void remove_guesses(Node& world);

/// Its killer was a sentence. Does nothing to a summary of today's.
void migrate_summary(RunSummary& run);

} // namespace meatslicer::storage::format_1
