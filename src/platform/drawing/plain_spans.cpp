#include "platform/drawing/spans.hpp"

namespace meatslicer::platform {
namespace {

/// Lays `pixel_at(0)`, `pixel_at(1)` and so on along the span.
template <class Source>
void lay(const Ink ink, Span span, Source pixel_at) {
    for (int x = 0; x < span.count; ++x) {
        Pixel pixel = pixel_at(x);
        if (pixel == 0) {
            continue;
        }
        pixel = ink.silhouette ? silhouette_of(pixel) : pixel;
        pixel = ink.tint == opaque_white ? pixel : multiplied(pixel, ink.tint);
        span.first[x] = ink.mixing == Mixing::over ? over(pixel, span.first[x]) : darkened(pixel, span.first[x]);
    }
}

int place_after(const Walk& walk, int steps) {
    return walk.at + walk.step * steps;
}

int texel_after(const Walk& walk, int steps, int ahead = 0) {
    return std::clamp((place_after(walk, steps) >> fraction_bits) + ahead, walk.low, walk.high);
}

std::uint32_t weight_after(const Walk& walk, int steps) {
    return static_cast<std::uint32_t>(place_after(walk, steps) >> (fraction_bits - 8)) & 255;
}

class PlainSpans final : public Spans {
public:
    void copy(const Pixel* source, const Ink& ink, Span span) const override {
        lay(ink, span, [source](int x) { return source[x]; });
    }

    void sample_nearest(const Bitmap& source, const Walk& u, const Walk& v, const Ink& ink, Span span) const override {
        lay(ink, span, [&source, u, v](int x) { return source.row(texel_after(v, x))[texel_after(u, x)]; });
    }

    void sample_smooth(const Bitmap& source, const Walk& u, const Walk& v, const Ink& ink, Span span) const override {
        lay(ink, span, [&source, u, v](int x) {
            const auto along = [&](const Pixel* row) {
                return blended(row[texel_after(u, x)], row[texel_after(u, x, 1)], weight_after(u, x));
            };
            return blended(along(source.row(texel_after(v, x))), along(source.row(texel_after(v, x, 1))),
                           weight_after(v, x));
        });
    }

    void fill(Pixel color, Mixing mixing, Span span) const override {
        lay({mixing}, span, [color](int) { return color; });
    }

    void shade(const Ramp& ramp, Mixing mixing, Span span) const override {
        lay({mixing}, span,
            [ramp](int x) { return blended(ramp.from, ramp.to, (ramp.weight + ramp.stride * x) >> fraction_bits); });
    }
};

} // namespace

const Spans& plain_spans() {
    static const PlainSpans spans;
    return spans;
}

} // namespace meatslicer::platform
