#pragma once

// The rasteriser's inner loops, several pixels at a time, written once in the vector types of GCC and Clang.
// The file that includes this first defines, for its own width:
//   MEATSLICER_VECTOR     what goes before each function that may use the processor's vector instructions
//   Pixels, Numbers, Halves    vectors of one size, of Pixel, int and std::uint16_t
//   is_clear, saturated_sum, neighbours    three steps that each width does best in its own way

#include "platform/drawing/spans.hpp"

#include <cstring>
#include <utility>

namespace meatslicer::platform {
namespace { // Each width compiles its own copy.

constexpr int lanes = sizeof(Pixels) / sizeof(Pixel);
constexpr auto each_lane = std::make_integer_sequence<int, lanes>();
static_assert(Bitmap::slack >= lanes - 1);

MEATSLICER_VECTOR inline Pixels all(Pixel value) {
    return Pixels{} + value;
}

template <int... lane>
MEATSLICER_VECTOR inline Numbers numbered(std::integer_sequence<int, lane...>) {
    return Numbers{lane...};
}

MEATSLICER_VECTOR inline Pixels load(const Pixel* first) {
    Pixels pixels;
    std::memcpy(&pixels, first, sizeof pixels);
    return pixels;
}

/// Pixels with sixteen bits to a channel: blue and red in one vector, green and alpha in the other.
struct Channels {
    Halves even;
    Halves odd;
};

MEATSLICER_VECTOR inline Channels split(Pixels pixels) {
    return {Halves(pixels & even_channels), Halves(pixels) >> 8};
}

/// Takes the upper byte of each channel, which divides by 256.
MEATSLICER_VECTOR inline Pixels joined(const Channels& channels) {
    return Pixels(channels.even >> 8) | (Pixels(channels.odd) & ~even_channels);
}

/// `weights` has one number from 0 to 256 for each pixel.
MEATSLICER_VECTOR inline Channels weighted(Pixels pixels, Pixels weights) {
    const Channels channels = split(pixels);
    const auto twice = Halves(weights | weights << 16);
    return {channels.even * twice, channels.odd * twice};
}

// These five match their namesakes in pixel.hpp bit for bit.

MEATSLICER_VECTOR inline Pixels blended(Pixels from, Pixels to, Pixels weights) {
    const Channels first = weighted(from, 256 - weights);
    const Channels second = weighted(to, weights);
    return joined({first.even + second.even, first.odd + second.odd});
}

MEATSLICER_VECTOR inline Pixels multiplied(Pixels a, Pixels b) {
    const Channels first = split(a);
    const Channels second = split(b);
    return joined({first.even * (second.even + 1), first.odd * (second.odd + 1)});
}

MEATSLICER_VECTOR inline Pixels over(Pixels source, Pixels under) {
    return saturated_sum(source, joined(weighted(under, 256 - (source >> 24))));
}

MEATSLICER_VECTOR inline Pixels silhouette_of(Pixels pixels) {
    return (pixels >> 24) * 0x01010101;
}

MEATSLICER_VECTOR inline Pixels darkened(Pixels source, Pixels under) {
    return multiplied(under, saturated_sum(source, ~silhouette_of(source)) | alpha_bits);
}

/// Lays `source.next()` along the span. Lanes past its end are made clear, so what is there is written back unchanged.
template <class Source>
MEATSLICER_VECTOR inline void lay(const Ink ink, Span span, Source source) {
    for (int x = 0; x < span.count; x += lanes) {
        Pixels pixels = source.next() & Pixels(span.count - x > numbered(each_lane));
        if (is_clear(pixels)) {
            continue;
        }
        pixels = ink.silhouette ? silhouette_of(pixels) : pixels;
        pixels = ink.tint == opaque_white ? pixels : multiplied(pixels, all(ink.tint));
        const Pixels under = load(span.first + x);
        pixels = ink.mixing == Mixing::over ? over(pixels, under) : darkened(pixels, under);
        std::memcpy(span.first + x, &pixels, sizeof pixels);
    }
}

/// Counts from `start` by `step`, a vector at a time. Unsigned, since the lanes past a span's end may wrap round.
class Counter {
public:
    MEATSLICER_VECTOR Counter(std::uint32_t start, std::uint32_t step)
        : at_(start + step * Pixels(numbered(each_lane))), leap_(all(step * lanes)) {}

    MEATSLICER_VECTOR Pixels next() {
        const Pixels now = at_;
        at_ += leap_;
        return now;
    }

private:
    Pixels at_;
    Pixels leap_;
};

struct VectorWalk {
    MEATSLICER_VECTOR explicit VectorWalk(const Walk& walk)
        : places(walk.at, walk.step), low(Numbers{} + walk.low), high(Numbers{} + walk.high) {}

    MEATSLICER_VECTOR Numbers texels(Pixels at, int ahead = 0) const {
        const Numbers unbounded = (Numbers(at) >> fraction_bits) + ahead;
        const Numbers least = low;
        const Numbers most = high;
        const Numbers raised = unbounded > least ? unbounded : least;
        return raised < most ? raised : most;
    }

    Counter places;
    Numbers low;
    Numbers high;
};

template <bool smooth>
class Sampler {
public:
    MEATSLICER_VECTOR Sampler(const Bitmap& source, const Walk& u, const Walk& v)
        : u_(u), v_(v), pixels_(source.pixels.data()), width_(source.width) {}

    MEATSLICER_VECTOR Pixels next() {
        const Pixels x = u_.places.next();
        const Pixels y = v_.places.next();
        const Numbers left = u_.texels(x);
        const Numbers upper = v_.texels(y) * width_ + left;
        if constexpr (smooth) {
            // At an edge the texel to the right is read with the others, but has no weight.
            const Pixels across = weights(x) & Pixels(u_.texels(x, 1) > left);
            const Numbers lower = v_.texels(y, 1) * width_ + left;
            return blended(between_pairs(upper, across), between_pairs(lower, across), weights(y));
        } else {
            return texels_at(upper, each_lane);
        }
    }

private:
    MEATSLICER_VECTOR static Pixels weights(Pixels at) { return (at >> (fraction_bits - 8)) & 255; }

    /// Plain loads beat AVX2's gather, which many processors run in microcode.
    template <int... lane>
    MEATSLICER_VECTOR Pixels texels_at(Numbers at, std::integer_sequence<int, lane...>) const {
        return Pixels{pixels_[at[lane]]...};
    }

    /// Blends each of these texels with the one to its right.
    MEATSLICER_VECTOR Pixels between_pairs(Numbers at, Pixels weights) const {
        const auto [left, right] = neighbours(pixels_, at);
        return blended(left, right, weights);
    }

    VectorWalk u_;
    VectorWalk v_;
    const Pixel* pixels_;
    int width_;
};

struct Row {
    const Pixel* pixels;

    MEATSLICER_VECTOR Pixels next() {
        pixels += lanes;
        return load(pixels - lanes);
    }
};

struct Flat {
    Pixel color;

    MEATSLICER_VECTOR Pixels next() const { return all(color); }
};

struct Fade {
    Counter weights;
    Pixel from;
    Pixel to;

    MEATSLICER_VECTOR Pixels next() { return blended(all(from), all(to), weights.next() >> fraction_bits); }
};

class VectorSpans final : public Spans {
public:
    MEATSLICER_VECTOR void copy(const Pixel* source, const Ink& ink, Span span) const override {
        lay(ink, span, Row{source});
    }

    MEATSLICER_VECTOR void sample_nearest(const Bitmap& source, const Walk& u, const Walk& v, const Ink& ink,
                                          Span span) const override {
        lay(ink, span, Sampler<false>(source, u, v));
    }

    MEATSLICER_VECTOR void sample_smooth(const Bitmap& source, const Walk& u, const Walk& v, const Ink& ink,
                                         Span span) const override {
        lay(ink, span, Sampler<true>(source, u, v));
    }

    MEATSLICER_VECTOR void fill(Pixel color, Mixing mixing, Span span) const override {
        lay({mixing}, span, Flat{color});
    }

    MEATSLICER_VECTOR void shade(const Ramp& ramp, Mixing mixing, Span span) const override {
        lay({mixing}, span, Fade{{ramp.weight, ramp.stride}, ramp.from, ramp.to});
    }
};

} // namespace
} // namespace meatslicer::platform
