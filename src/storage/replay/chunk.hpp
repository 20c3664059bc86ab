#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace meatslicer::storage {

/// One checksummed, compressed piece of a replay file, as a view of its bytes.
struct Chunk {
    /// Four letters.
    std::string_view tag;
    /// How many ticks of play it holds.
    std::size_t ticks = 0;
    std::size_t unpacked_size = 0;
    std::string_view compressed;
    std::string_view whole;
};

std::string make_chunk(std::string_view tag, std::string_view payload, int ticks = 0);

/// The same chunk under another tag.
std::string retagged(const Chunk& chunk, std::string_view tag);

/// The chunk that `bytes` begin with, unless it is cut short or fails its checksum.
std::optional<Chunk> first_chunk(std::string_view bytes);

/// The payload of a whole chunk. Throws Error, naming `source`.
std::string unpack_chunk(std::string_view bytes, const std::string& source);

} // namespace meatslicer::storage
