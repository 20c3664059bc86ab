#pragma once

#include <cstddef>
#include <cstdio>
#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace meatslicer::storage {

/// The whole file. Throws Error if it cannot be read or is longer than `most_bytes`.
std::string read_file(const std::filesystem::path& file, std::size_t most_bytes);

/// As much of the file as fits in `most_bytes`. Throws Error.
std::string read_start(const std::filesystem::path& path, std::size_t most_bytes);
std::string read_stream(std::FILE* stream, std::size_t most_bytes);

inline constexpr const char* temporary_extension = ".partial";

/// Makes the folder, writes a temporary file, flushes it and renames it, so that a reader or a crash finds the old
/// bytes or the new. Throws Error.
void replace_file(const std::filesystem::path& file, std::string_view bytes);
void replace_file(const std::filesystem::path& file, std::span<const std::string_view> pieces);

/// What a folder holds, in name order. Empty if it cannot be read.
std::vector<std::filesystem::path> list_folder(const std::filesystem::path& folder);

/// In any letter case. A hidden file, such as the "._items.json" that macOS leaves, has none.
bool has_extension(const std::filesystem::path& file, std::string_view extension);

/// The text with "?" for each control character and each byte that is not UTF-8.
std::string printable(std::string_view text);

/// A path as UTF-8, for messages.
std::string shown(const std::filesystem::path& path);

} // namespace meatslicer::storage
