#include "meatslicer/core/hash.hpp"

namespace meatslicer::core {

std::uint64_t hash_text(std::string_view text) {
    // FNV-1a, scrambled so that "1" and "2" land far apart.
    std::uint64_t hash = 0xcbf29ce484222325;
    for (const char letter : text) {
        hash = (hash ^ static_cast<unsigned char>(letter)) * 0x100000001b3;
    }
    return scramble(hash);
}

std::string to_hex(std::uint64_t hash) {
    std::string text(16, '0');
    for (auto digit = text.rbegin(); digit != text.rend(); ++digit, hash >>= 4) {
        *digit = "0123456789abcdef"[hash & 15];
    }
    return text;
}

} // namespace meatslicer::core
