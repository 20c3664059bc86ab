#include "platform/drawing/spans.hpp"

#if defined(__x86_64__) && defined(__GNUC__)
#include <array>
#include <cstring>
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

/// The offsets of eight texels. Plain loads from these beat AVX2's gather, which many processors run in microcode.
using Offsets = std::array<int, lanes>;

template <bool smooth>
class Sampler {
public:
    MEATSLICER_WIDE Sampler(const Bitmap& source, const Walk& u, const Walk& v)
        : u_(u), v_(v), pixels_(source.pixels.data()), width_(source.width) {}

    MEATSLICER_WIDE Eight next() {
        const Eight x = u_.places.next();
        const Eight y = v_.places.next();
        const Eight left = u_.texels(x);
        const Offsets upper = offsets(left, v_.texels(y));
        if constexpr (smooth) {
            // At an edge the texel to the right is read with the others, but has no weight.
            const Eight across = weights(x) & _mm256_cmpgt_epi32(u_.texels(x, 1), left);
            return blended(between_pairs(upper, across), between_pairs(offsets(left, v_.texels(y, 1)), across),
                           weights(y));
        } else {
            const auto texel = [&](int lane) { return static_cast<int>(pixels_[upper[lane]]); };
            return _mm256_setr_epi32(texel(0), texel(1), texel(2), texel(3), texel(4), texel(5), texel(6), texel(7));
        }
    }

private:
    MEATSLICER_WIDE static Eight weights(Eight at) { return _mm256_srli_epi32(at, fraction_bits - 8) & all(255); }

    MEATSLICER_WIDE Offsets offsets(Eight columns, Eight rows) const {
        Offsets result;
        _mm256_storeu_si256(reinterpret_cast<Eight*>(result.data()),
                            _mm256_add_epi32(_mm256_mullo_epi32(rows, all(width_)), columns));
        return result;
    }

    /// Blends each of these texels with the one to its right, which the same load brings.
    MEATSLICER_WIDE Eight between_pairs(const Offsets& at, Eight weights) const {
        const auto pair = [&](int lane) {
            long long both = 0;
            std::memcpy(&both, pixels_ + at[lane], sizeof both);
            return both;
        };
        const __m256 first = _mm256_castsi256_ps(_mm256_setr_epi64x(pair(0), pair(1), pair(4), pair(5)));
        const __m256 second = _mm256_castsi256_ps(_mm256_setr_epi64x(pair(2), pair(3), pair(6), pair(7)));
        return blended(_mm256_castps_si256(_mm256_shuffle_ps(first, second, _MM_SHUFFLE(2, 0, 2, 0))),
                       _mm256_castps_si256(_mm256_shuffle_ps(first, second, _MM_SHUFFLE(3, 1, 3, 1))), weights);
    }

    WideWalk u_;
    WideWalk v_;
    const Pixel* pixels_;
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
