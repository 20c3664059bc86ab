#pragma once

#include "platform/drawing/device.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <cstring>

namespace meatslicer::platform {

inline constexpr int fraction_bits = 16;
inline constexpr double fixed_one = 1 << fraction_bits;

/// A straight walk over a texture in 16.16 fixed point, which never leaves the texels from `low` to `high`.
struct Walk {
    int at;
    int step;
    int low;
    int high;

    Walk(double start, double stride, double from, double to, int size)
        : at(fixed(start)), step(fixed(stride)), low(std::clamp(static_cast<int>(from), 0, size - 1)),
          high(std::clamp(static_cast<int>(std::ceil(to)) - 1, low, size - 1)) {}

    static int fixed(double texels) { return static_cast<int>(std::clamp(texels, -16000.0, 16000.0) * fixed_one); }
};

/// A fade between two colours. The weight is in 16.16 fixed point, and stays from 0 to 256.
struct Ramp {
    Pixel from;
    Pixel to;
    std::uint32_t weight;
    std::uint32_t stride;
};

/// What is done to a pixel on its way from the source to the target.
struct Ink {
    Mixing mixing = Mixing::over;
    Pixel tint = opaque_white;
    bool silhouette = false;
};

/// Some neighbouring pixels in one row of a Bitmap.
struct Span {
    Pixel* first;
    int count;
};

/// A pixel and the one to its right, in one load.
inline std::uint64_t pair_at(const Pixel* left) {
    std::uint64_t both = 0;
    std::memcpy(&both, left, sizeof both);
    return both;
}

/// The inner loops of the rasteriser, where a frame's time goes. Every kind gives exactly the same pixels.
class Spans {
public:
    virtual ~Spans() = default;

    /// `source` points into a Bitmap.
    virtual void copy(const Pixel* source, const Ink& ink, Span span) const = 0;
    virtual void sample_nearest(const Bitmap& source, const Walk& u, const Walk& v, const Ink& ink,
                                Span span) const = 0;
    virtual void sample_smooth(const Bitmap& source, const Walk& u, const Walk& v, const Ink& ink, Span span) const = 0;
    virtual void fill(Pixel color, Mixing mixing, Span span) const = 0;
    virtual void shade(const Ramp& ramp, Mixing mixing, Span span) const = 0;
};

/// One pixel at a time, on any processor.
const Spans& plain_spans();
/// Four at a time, on any processor. Microsoft's compiler has no vector types, and gets the plain ones.
const Spans& narrow_spans();
/// Eight at a time where the processor has AVX2, and otherwise the narrow ones.
const Spans& fastest_spans();

} // namespace meatslicer::platform
