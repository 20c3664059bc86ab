#pragma once

#include <cstddef>
#include <cstdint>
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
/// The same, from its other end.
std::string read_end(const std::filesystem::path& path, std::size_t most_bytes);
std::string read_stream(std::FILE* stream, std::size_t most_bytes);

inline constexpr const char* temporary_extension = ".partial";

/// Makes the folder, writes a temporary file, flushes it and renames it, so that a reader or a crash finds the old
/// bytes or the new. Throws Error.
void replace_file(const std::filesystem::path& file, std::string_view bytes);
void replace_file(const std::filesystem::path& file, std::span<const std::string_view> pieces);

/// For news that is soon replaced: a reader never sees half of it, but nothing is flushed, and a failure is let pass.
void post_file(const std::filesystem::path& file, std::string_view bytes);

/// Cuts the file off at `offset` and appends. Throws Error.
void write_from(const std::filesystem::path& file, std::uintmax_t offset, std::string_view bytes, bool flush_to_disk);

/// These two do nothing if the file is gone. They throw Error.
void rename_file(const std::filesystem::path& from, const std::filesystem::path& to);
void remove_file(const std::filesystem::path& file);

/// Keeps a damaged file's bytes under another name beside it, once however often it is asked, and returns that name.
/// Throws Error.
std::string set_aside(const std::filesystem::path& file);

/// Later for a file that was written later, and least for one that is not there. Only for comparing with another.
std::filesystem::file_time_type change_stamp(const std::filesystem::path& file);

/// What a folder holds, in name order. Empty if it cannot be read.
std::vector<std::filesystem::path> list_folder(const std::filesystem::path& folder);

/// In any letter case. A hidden file, such as the "._items.json" that macOS leaves, has none.
bool has_extension(const std::filesystem::path& file, std::string_view extension);

/// A path as UTF-8, for messages.
std::string shown(const std::filesystem::path& path);
/// The other way. On Windows a path made straight from a std::string garbles every letter beyond ASCII.
std::filesystem::path path_named(std::string_view text);

} // namespace meatslicer::storage
