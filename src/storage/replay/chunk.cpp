#include "storage/replay/chunk.hpp"

#include "meatslicer/storage/error.hpp"
#include "storage/limits.hpp"

#include <fmt/format.h>
#include <new>
#include <zlib.h>

namespace meatslicer::storage {
namespace {

constexpr std::size_t word_size = 4;
/// The tag, the ticks, the unpacked size and the compressed size. The checksum comes last of all.
constexpr std::size_t head_size = 4 * word_size;

void put_word(std::string& out, std::size_t word) {
    for (std::size_t byte = 0; byte < word_size; ++byte) {
        out += static_cast<char>(word >> (8 * byte));
    }
}

std::size_t word_at(std::string_view bytes, std::size_t at) {
    std::size_t word = 0;
    for (std::size_t byte = 0; byte < word_size; ++byte) {
        word |= std::size_t{static_cast<unsigned char>(bytes[at + byte])} << (8 * byte);
    }
    return word;
}

const Bytef* for_zlib(std::string_view bytes) {
    return reinterpret_cast<const Bytef*>(bytes.data());
}

std::size_t checksum(std::string_view bytes) {
    return crc32_z(0, for_zlib(bytes), bytes.size());
}

} // namespace

std::string make_chunk(std::string_view tag, std::string_view payload, int ticks) {
    uLongf size = compressBound(payload.size());
    std::string compressed(size, '\0');
    if (compress(reinterpret_cast<Bytef*>(compressed.data()), &size, for_zlib(payload), payload.size()) != Z_OK) {
        throw std::bad_alloc();
    }
    std::string chunk;
    chunk.reserve(head_size + size + word_size);
    chunk += tag;
    put_word(chunk, ticks);
    put_word(chunk, payload.size());
    put_word(chunk, size);
    chunk.append(compressed, 0, size);
    put_word(chunk, checksum(chunk));
    return chunk;
}

std::string retagged(const Chunk& chunk, std::string_view tag) {
    std::string bytes = std::string(tag).append(chunk.whole.substr(word_size, chunk.whole.size() - 2 * word_size));
    put_word(bytes, checksum(bytes));
    return bytes;
}

std::optional<Chunk> first_chunk(std::string_view bytes) {
    if (bytes.size() < head_size + word_size) {
        return std::nullopt;
    }
    const std::size_t size = word_at(bytes, 3 * word_size);
    if (size > bytes.size() - head_size - word_size ||
        checksum(bytes.substr(0, head_size + size)) != word_at(bytes, head_size + size)) {
        return std::nullopt;
    }
    return Chunk{bytes.substr(0, word_size), word_at(bytes, word_size), word_at(bytes, 2 * word_size),
                 bytes.substr(head_size, size), bytes.substr(0, head_size + size + word_size)};
}

std::string unpack_chunk(std::string_view bytes, const std::string& source) {
    const std::optional<Chunk> chunk = first_chunk(bytes);
    if (!chunk) {
        throw Error(source + ": cut short or damaged");
    }
    if (chunk->unpacked_size > limits::chunk_bytes) {
        throw Error(fmt::format("{}: unpacks to more than the limit of {} bytes", source, limits::chunk_bytes));
    }
    std::string payload(chunk->unpacked_size, '\0');
    uLongf size = payload.size();
    const int status = uncompress(reinterpret_cast<Bytef*>(payload.data()), &size, for_zlib(chunk->compressed),
                                  chunk->compressed.size());
    if (status != Z_OK || size != payload.size()) {
        throw Error(source + ": does not unpack to the size that it states");
    }
    return payload;
}

} // namespace meatslicer::storage
