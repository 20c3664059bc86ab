#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

namespace meatslicer::storage {

/// The whole file. Throws Error if it cannot be read or is longer than `most_bytes`.
std::string read_file(const std::filesystem::path& file, std::size_t most_bytes);

/// Makes the folder, writes a temporary file, flushes it and renames it, so that a reader or a crash finds the old
/// bytes or the new. Throws Error.
void replace_file(const std::filesystem::path& file, std::string_view bytes);

/// A path as UTF-8, for messages.
std::string shown(const std::filesystem::path& path);

} // namespace meatslicer::storage
