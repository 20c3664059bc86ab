#pragma once

#include "meatslicer/storage/growing_file.hpp"
#include "meatslicer/storage/saves.hpp"

// The life of a save on the disk: run*.mssave while it can be continued, then named for how it ended, then gone.
namespace meatslicer::storage {

/// The files that can be continued, the latest written first.
std::vector<std::filesystem::path> suspended_files(const UserDir& user);
/// Writes a new file, under the first name that is free. Throws Error.
GrowingFile create_save(UserDir& user, const Recording& recording);

/// These two give nothing, and a notice, for a file that cannot be used.
std::optional<RunSummary> peek_save(UserDir& user, const std::filesystem::path& file);
/// `opened` takes over the file.
std::optional<SavedRun> open_save(UserDir& user, const std::filesystem::path& file, const sim::Content& today,
                                  GrowingFile& opened);
/// For a recording that is still in memory.
SavedRun resume(Recording recording);

// These throw Error, and are then safe to call again.

/// Ends the run by renaming its save, which needs no room on the disk.
void mark_ended(UserDir& user, const std::filesystem::path& file, const RunSummary& run);
void finish_run(UserDir& user, GrowingFile& file, const Recording& recording);
bool has_ended_saves(const UserDir& user);
/// Does what was left undone for each run that has ended.
void finish_ended_saves(UserDir& user, const sim::Content& today);

} // namespace meatslicer::storage
