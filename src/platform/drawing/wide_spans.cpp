#include "platform/drawing/spans.hpp"

#if defined(__x86_64__) && defined(__GNUC__)
#include <immintrin.h>

// Only these functions may use AVX2, so that the program still runs on a processor without it.
#define MEATSLICER_VECTOR [[gnu::target("avx2")]]

namespace meatslicer::platform {
namespace {

using Pixels [[gnu::vector_size(32)]] = Pixel;
using Numbers [[gnu::vector_size(32)]] = int;
using Halves [[gnu::vector_size(32)]] = std::uint16_t;

MEATSLICER_VECTOR inline bool is_clear(Pixels pixels) {
    return _mm256_testz_si256(__m256i(pixels), __m256i(pixels)) != 0;
}

MEATSLICER_VECTOR inline Pixels saturated_sum(Pixels a, Pixels b) {
    return Pixels(_mm256_adds_epu8(__m256i(a), __m256i(b)));
}

struct Neighbours {
    Pixels left;
    Pixels right;
};

/// In this order no pixel has to cross from one half of a register to the other.
MEATSLICER_VECTOR inline Neighbours neighbours(const Pixel* pixels, Numbers at) {
    using Pairs [[gnu::vector_size(32)]] = std::uint64_t;
    const auto first = Pixels(
        Pairs{pair_at(pixels + at[0]), pair_at(pixels + at[1]), pair_at(pixels + at[4]), pair_at(pixels + at[5])});
    const auto second = Pixels(
        Pairs{pair_at(pixels + at[2]), pair_at(pixels + at[3]), pair_at(pixels + at[6]), pair_at(pixels + at[7])});
    return {Pixels(_mm256_shuffle_ps(__m256(first), __m256(second), _MM_SHUFFLE(2, 0, 2, 0))),
            Pixels(_mm256_shuffle_ps(__m256(first), __m256(second), _MM_SHUFFLE(3, 1, 3, 1)))};
}

} // namespace
} // namespace meatslicer::platform

#include "platform/drawing/vector_spans.hpp"

const meatslicer::platform::Spans& meatslicer::platform::fastest_spans() {
    static const VectorSpans spans;
    return __builtin_cpu_supports("avx2") ? spans : narrow_spans();
}

#else

const meatslicer::platform::Spans& meatslicer::platform::fastest_spans() {
    return narrow_spans();
}

#endif
