#pragma once

#include <cstddef>

// What a file may ask of us. Each is far above real use; docs/formats.md lists them.
namespace meatslicer::storage::limits {

inline constexpr std::size_t mebibyte = std::size_t{1} << 20;

inline constexpr std::size_t json_bytes = 4 * mebibyte;
inline constexpr std::size_t nesting = 32;
/// In one JSON file, one snapshot or one run of inputs.
inline constexpr std::size_t values = 1'000'000;
inline constexpr std::size_t list_length = 65'536;
inline constexpr std::size_t object_members = 1'024;
inline constexpr std::size_t key_bytes = 128;
inline constexpr std::size_t text_bytes = 4'096;

inline constexpr std::size_t replay_bytes = 256 * mebibyte;
inline constexpr std::size_t chunk_bytes = 16 * mebibyte;
inline constexpr std::size_t unpacked_replay_bytes = 1'024 * mebibyte;
inline constexpr std::size_t chunks = 2'500'000;
inline constexpr int segment_ticks = 3'600;
/// 100 hours.
inline constexpr int replay_ticks = 100 * 60 * 60 * 60;

/// A modded build is cut short at these, so that 200 of them fit the records and four fit the head of a replay.
inline constexpr std::size_t items_in_a_summary = 96;
inline constexpr std::size_t perks_in_a_summary = 32;

inline constexpr std::size_t icon_bytes = 4 * mebibyte;
inline constexpr int icon_side = 1'024;
inline constexpr std::size_t mod_files = 20'000;

} // namespace meatslicer::storage::limits
