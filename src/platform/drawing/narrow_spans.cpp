#include "platform/drawing/spans.hpp"

#if defined(__GNUC__) || defined(__clang__)

// Every 64-bit processor has vectors of this size: NEON on ARM, SSE2 on x86.
#define MEATSLICER_VECTOR

namespace meatslicer::platform {
namespace {

using Pixels [[gnu::vector_size(16)]] = Pixel;
using Numbers [[gnu::vector_size(16)]] = int;
using Halves [[gnu::vector_size(16)]] = std::uint16_t;
using Pairs [[gnu::vector_size(16)]] = std::uint64_t;

inline bool is_clear(Pixels pixels) {
    return (Pairs(pixels)[0] | Pairs(pixels)[1]) == 0;
}

inline Pixels saturated_sum(Pixels a, Pixels b) {
    using Bytes [[gnu::vector_size(16)]] = std::uint8_t;
    const auto room = Bytes(~a);
    const auto more = Bytes(b);
    return Pixels(Bytes(a) + (more < room ? more : room));
}

struct Neighbours {
    Pixels left;
    Pixels right;
};

inline Neighbours neighbours(const Pixel* pixels, Numbers at) {
    const auto first = Pixels(Pairs{pair_at(pixels + at[0]), pair_at(pixels + at[1])});
    const auto second = Pixels(Pairs{pair_at(pixels + at[2]), pair_at(pixels + at[3])});
    return {__builtin_shufflevector(first, second, 0, 2, 4, 6), __builtin_shufflevector(first, second, 1, 3, 5, 7)};
}

} // namespace
} // namespace meatslicer::platform

#include "platform/drawing/vector_spans.hpp"

const meatslicer::platform::Spans& meatslicer::platform::narrow_spans() {
    static const VectorSpans spans;
    return spans;
}

#else

const meatslicer::platform::Spans& meatslicer::platform::narrow_spans() {
    return plain_spans();
}

#endif
