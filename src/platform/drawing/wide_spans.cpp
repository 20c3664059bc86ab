#include "platform/drawing/spans.hpp"

#if defined(__x86_64__) && defined(__GNUC__)
#include <immintrin.h>

// Only these functions may use AVX2, so that the program still runs on a processor without it.
#define MEATSLICER_WIDE [[gnu::target("avx2")]]

namespace meatslicer::platform {
namespace {

/// Eight pixels, or eight whole numbers.
using Eight = __m256i;
constexpr int lanes = 8;
static_assert(Bitmap::slack >= lanes - 1);

MEATSLICER_WIDE inline Eight all(std::uint32_t value) {
    return _mm256_set1_epi32(static_cast<int>(value));
}

MEATSLICER_WIDE inline Eight lane_numbers() {
    return _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7);
}

MEATSLICER_WIDE inline Eight load(const Pixel* pixels) {
    return _mm256_loadu_si256(reinterpret_cast<const Eight*>(pixels));
}

/// Pixels with sixteen bits to a channel: blue and red in one vector, green and alpha in the other.
struct Channels {
    Eight even;
    Eight odd;
};

MEATSLICER_WIDE inline Channels split(Eight pixels) {
    return {pixels & all(even_channels), _mm256_srli_epi16(pixels, 8)};
}

/// Takes the upper byte of each channel, which divides by 256.
MEATSLICER_WIDE inline Eight joined(const Channels& channels) {
    return _mm256_srli_epi16(channels.even, 8) | (channels.odd & all(~even_channels));
}

/// `weights` has one number from 0 to 256 for each pixel.
MEATSLICER_WIDE inline Channels weighted(Eight pixels, Eight weights) {
    const Channels channels = split(pixels);
    const Eight twice = weights | _mm256_slli_epi32(weights, 16);
    return {_mm256_mullo_epi16(channels.even, twice), _mm256_mullo_epi16(channels.odd, twice)};
}

MEATSLICER_WIDE inline Eight rest_of(Eight weights) {
    return _mm256_sub_epi32(all(256), weights);
}

// These five match their namesakes in pixel.hpp bit for bit.

MEATSLICER_WIDE inline Eight blended(Eight from, Eight to, Eight weights) {
    const Channels first = weighted(from, rest_of(weights));
    const Channels second = weighted(to, weights);
    return joined({_mm256_add_epi16(first.even, second.even), _mm256_add_epi16(first.odd, second.odd)});
}

MEATSLICER_WIDE inline Eight multiplied(Eight a, Eight b) {
    const Channels first = split(a);
    const Channels second = split(b);
    const Eight one = _mm256_set1_epi16(1);
    return joined({_mm256_mullo_epi16(first.even, _mm256_add_epi16(second.even, one)),
                   _mm256_mullo_epi16(first.odd, _mm256_add_epi16(second.odd, one))});
}

MEATSLICER_WIDE inline Eight over(Eight source, Eight under) {
    return _mm256_adds_epu8(source, joined(weighted(under, rest_of(_mm256_srli_epi32(source, 24)))));
}

MEATSLICER_WIDE inline Eight silhouette_of(Eight pixels) {
    return _mm256_mullo_epi32(_mm256_srli_epi32(pixels, 24), all(0x01010101));
}

MEATSLICER_WIDE inline Eight darkened(Eight source, Eight under) {
    return multiplied(under, _mm256_adds_epu8(source, ~silhouette_of(source)) | all(alpha_bits));
}

/// Lays `source.next()` along the span. Lanes past its end are made clear, so what is there is written back unchanged.
template <class Source>
MEATSLICER_WIDE inline void lay(const Ink ink, Span span, Source source) {
    for (int x = 0; x < span.count; x += lanes) {
        Eight pixels = source.next() & _mm256_cmpgt_epi32(all(span.count - x), lane_numbers());
        if (_mm256_testz_si256(pixels, pixels) != 0) {
            continue;
        }
        pixels = ink.silhouette ? silhouette_of(pixels) : pixels;
        pixels = ink.tint == opaque_white ? pixels : multiplied(pixels, all(ink.tint));
        const Eight under = load(span.first + x);
        _mm256_storeu_si256(reinterpret_cast<Eight*>(span.first + x),
                            ink.mixing == Mixing::over ? over(pixels, under) : darkened(pixels, under));
    }
}

/// Counts from `start` by `step`, eight numbers at a time.
class Counter {
public:
    MEATSLICER_WIDE Counter(std::uint32_t start, std::uint32_t step)
        : at_(_mm256_add_epi32(all(start), _mm256_mullo_epi32(all(step), lane_numbers()))), leap_(all(step * lanes)) {}

    MEATSLICER_WIDE Eight next() {
        const Eight now = at_;
        at_ = _mm256_add_epi32(at_, leap_);
        return now;
    }

private:
    Eight at_;
    Eight leap_;
};

struct WideWalk {
    MEATSLICER_WIDE explicit WideWalk(const Walk& walk)
        : places(walk.at, walk.step), low(all(walk.low)), high(all(walk.high)) {}

    MEATSLICER_WIDE Eight texels(Eight at, int ahead = 0) const {
        const Eight unbounded = _mm256_add_epi32(_mm256_srai_epi32(at, fraction_bits), all(ahead));
        return _mm256_min_epi32(_mm256_max_epi32(unbounded, low), high);
    }

    Counter places;
    Eight low;
    Eight high;
};

template <bool smooth>
class Sampler {
public:
    MEATSLICER_WIDE Sampler(const Bitmap& source, const Walk& u, const Walk& v)
        : u_(u), v_(v), pixels_(reinterpret_cast<const int*>(source.pixels.data())), width_(source.width) {}

    MEATSLICER_WIDE Eight next() {
        const Eight x = u_.places.next();
        const Eight y = v_.places.next();
        const Eight left = u_.texels(x);
        const Eight upper = _mm256_mullo_epi32(v_.texels(y), all(width_));
        if constexpr (smooth) {
            const Eight right = u_.texels(x, 1);
            const Eight lower = _mm256_mullo_epi32(v_.texels(y, 1), all(width_));
            return blended(blended(fetch(upper, left), fetch(upper, right), weights(x)),
                           blended(fetch(lower, left), fetch(lower, right), weights(x)), weights(y));
        } else {
            return fetch(upper, left);
        }
    }

private:
    MEATSLICER_WIDE static Eight weights(Eight at) { return _mm256_srli_epi32(at, fraction_bits - 8) & all(255); }

    MEATSLICER_WIDE Eight fetch(Eight row_starts, Eight columns) const {
        return _mm256_i32gather_epi32(pixels_, _mm256_add_epi32(row_starts, columns), sizeof(Pixel));
    }

    WideWalk u_;
    WideWalk v_;
    const int* pixels_;
    int width_;
};

struct Row {
    const Pixel* pixels;

    MEATSLICER_WIDE Eight next() {
        pixels += lanes;
        return load(pixels - lanes);
    }
};

struct Flat {
    Pixel color;

    MEATSLICER_WIDE Eight next() const { return all(color); }
};

struct Fade {
    Counter weights;
    Pixel from;
    Pixel to;

    MEATSLICER_WIDE Eight next() {
        return blended(all(from), all(to), _mm256_srli_epi32(weights.next(), fraction_bits));
    }
};

class WideSpans final : public Spans {
public:
    MEATSLICER_WIDE void copy(const Pixel* source, const Ink& ink, Span span) const override {
        lay(ink, span, Row{source});
    }

    MEATSLICER_WIDE void sample_nearest(const Bitmap& source, const Walk& u, const Walk& v, const Ink& ink,
                                        Span span) const override {
        lay(ink, span, Sampler<false>(source, u, v));
    }

    MEATSLICER_WIDE void sample_smooth(const Bitmap& source, const Walk& u, const Walk& v, const Ink& ink,
                                       Span span) const override {
        lay(ink, span, Sampler<true>(source, u, v));
    }

    MEATSLICER_WIDE void fill(Pixel color, Mixing mixing, Span span) const override {
        lay({mixing}, span, Flat{color});
    }

    MEATSLICER_WIDE void shade(const Ramp& ramp, Mixing mixing, Span span) const override {
        lay({mixing}, span, Fade{{ramp.weight, ramp.stride}, ramp.from, ramp.to});
    }
};

} // namespace

const Spans& fastest_spans() {
    static const WideSpans wide;
    return __builtin_cpu_supports("avx2") ? wide : plain_spans();
}

} // namespace meatslicer::platform

#else

const meatslicer::platform::Spans& meatslicer::platform::fastest_spans() {
    return plain_spans();
}

#endif
