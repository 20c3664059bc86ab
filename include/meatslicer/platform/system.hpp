#pragma once

#include <filesystem>
#include <string>

namespace meatslicer::platform {

/// Where the system keeps this game's files for this user. Empty if it has no such place.
std::filesystem::path preference_folder();

/// Makes a closed terminal end the game as SIGTERM does, and keeps a closed pipe or a quota from killing it unsaved.
void survive_signals();
/// Has large blocks of memory go back to the system as they are freed. Call before any thread starts.
void return_freed_memory();

/// Waits for the player to close it. Does nothing where there is no display.
void show_error_box(const std::string& message);

/// The most memory that the process has held.
double peak_memory_mib();
/// The processor time that the calling thread has used or, where the system does not say, the whole process.
double thread_seconds();

} // namespace meatslicer::platform
