#pragma once

#include "storage/file_lock.hpp"

#include <cstdint>
#include <filesystem>
#include <system_error>

// What files need that differs between systems: posix.cpp and windows.cpp each supply all of it.
// On Windows a scanner, an indexer or a second copy that has a file open keeps others from changing it, so each call
// there waits a moment for that to pass.
namespace meatslicer::storage::native {

/// As std::fopen, errno included.
OpenFile open(const std::filesystem::path& file, const char* mode);
bool reach_disk(std::FILE* file);
/// Takes the lock, unless another has it.
bool held_by_another(std::FILE* file);

/// Replaces what is at `to`.
std::error_code rename(const std::filesystem::path& from, const std::filesystem::path& to);
/// Until its folder is flushed, a power cut can undo a rename.
void flush_names_beside(const std::filesystem::path& file);
/// A file that is gone already is no error.
std::error_code remove(const std::filesystem::path& file);
std::error_code resize(const std::filesystem::path& file, std::uintmax_t size);

} // namespace meatslicer::storage::native
