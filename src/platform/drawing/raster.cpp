#include "platform/drawing/raster.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

namespace meatslicer::platform {
namespace {

using core::Rect;
using core::Vec2;

constexpr int fraction_bits = 16;
constexpr double fixed_one = 1 << fraction_bits;

/// The first pixel whose centre is at or past `edge`. Written so that NaN gives `low`.
int first_pixel(double edge, double low, double high) {
    const double centre = edge - 0.5;
    const double inside = centre > low ? std::min(centre, high) : low;
    const int whole = static_cast<int>(inside);
    return whole < inside ? whole + 1 : whole;
}

Pixel darkened(Pixel source, Pixel under) {
    return multiplied(under, saturated_sum(source, ~silhouette_of(source)) | alpha_bits);
}

void lay_row(const Pixel* source, Pixel* out, int count, Mixing mixing) {
    if (mixing == Mixing::over) {
        for (int x = 0; x < count; ++x) {
            out[x] = over(source[x], out[x]);
        }
    } else {
        for (int x = 0; x < count; ++x) {
            out[x] = darkened(source[x], out[x]);
        }
    }
}

void lay_color(Pixel color, Pixel* out, int count, Mixing mixing) {
    if (mixing == Mixing::multiply) {
        for (int x = 0; x < count; ++x) {
            out[x] = darkened(color, out[x]);
        }
    } else if (color >= alpha_bits) {
        std::fill_n(out, count, color);
    } else {
        for (int x = 0; x < count; ++x) {
            out[x] = over(color, out[x]);
        }
    }
}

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
    int texel(int ahead = 0) const { return std::clamp((at >> fraction_bits) + ahead, low, high); }
    std::uint32_t weight() const { return static_cast<std::uint32_t>(at >> (fraction_bits - 8)) & 255; }
};

void sample_nearest(const Bitmap& source, Walk u, Walk v, Pixel* out, int count) {
    const Pixel* pixels = source.pixels.data();
    const std::ptrdiff_t width = source.width;
    for (int x = 0; x < count; ++x, u.at += u.step, v.at += v.step) {
        out[x] = pixels[v.texel() * width + u.texel()];
    }
}

void sample_smooth(const Bitmap& source, Walk u, Walk v, Pixel* out, int count) {
    const Pixel* pixels = source.pixels.data();
    const std::ptrdiff_t width = source.width;
    for (int x = 0; x < count; ++x, u.at += u.step, v.at += v.step) {
        const Pixel* upper = pixels + v.texel() * width;
        const Pixel* lower = pixels + v.texel(1) * width;
        const int left = u.texel();
        const int right = u.texel(1);
        const Pixel a = upper[left];
        const Pixel b = upper[right];
        const Pixel c = lower[left];
        const Pixel d = lower[right];
        const bool flat = ((a ^ b) | (c ^ d) | (a ^ c)) == 0;
        out[x] = flat ? a : blended(blended(a, b, u.weight()), blended(c, d, u.weight()), v.weight());
    }
}

/// Narrows `from`..`to` to the x for which `start + slope * x` lies between 0 and 1.
void keep_inside(double start, double slope, double& from, double& to) {
    if (std::abs(slope) > 1e-12) {
        const double zero = -start / slope;
        const double one = (1 - start) / slope;
        from = std::max(from, std::min(zero, one));
        to = std::min(to, std::max(zero, one));
    } else if (start < 0 || start > 1) {
        to = from;
    }
}

bool is_whole(double value) {
    return value == std::floor(value);
}

/// One texel to a pixel, upright, and nothing to interpolate.
bool is_plain_copy(const Stamp& stamp) {
    const Rect& source = stamp.source;
    return stamp.across == Vec2{source.width(), 0} && stamp.down == Vec2{0, source.height()} && is_whole(source.left) &&
           is_whole(source.top) && is_whole(source.right) && is_whole(source.bottom) &&
           (!stamp.texture->smooth || (is_whole(stamp.corner.x) && is_whole(stamp.corner.y)));
}

Vertex edge_at(const Vertex& top, const Vertex& bottom, double y) {
    const double share = std::clamp((y - top.at.y) / (bottom.at.y - top.at.y), 0.0, 1.0);
    return {core::lerp(top.at, bottom.at, share), blended(top.color, bottom.color, static_cast<int>(share * 256))};
}

struct Tap {
    int first;
    int second;
    std::uint32_t weight;
};

/// For each result pixel, the two source pixels that it covers and the second one's share.
std::vector<Tap> taps_for(int source_size, int result_size) {
    const double stride = static_cast<double>(source_size) / result_size;
    const double reach = std::min(stride, 1.0);
    std::vector<Tap> taps;
    taps.reserve(result_size);
    for (int index = 0; index < result_size; ++index) {
        const double start = std::max(0.0, (index + 0.5) * stride - reach / 2) + 1e-9;
        const int first = std::min(static_cast<int>(start), source_size - 1);
        const double spill = std::max(0.0, start + reach - (first + 1)) / reach;
        taps.push_back({first, std::min(first + 1, source_size - 1), static_cast<std::uint32_t>(spill * 256)});
    }
    return taps;
}

} // namespace

void Raster::aim(Bitmap& target, const Rect& clip) {
    target_ = &target;
    clip_ = clip;
    scratch_.resize(std::max(scratch_.size(), static_cast<std::size_t>(target.width)));
}

Raster::Span Raster::columns(double from, double to) const {
    const int first = first_pixel(from, clip_.left, clip_.right);
    return {first, first_pixel(to, first, clip_.right)};
}

Raster::Span Raster::rows(double from, double to) const {
    const int first = first_pixel(from, clip_.top, clip_.bottom);
    return {first, first_pixel(to, first, clip_.bottom)};
}

void Raster::lay_stamp_row(const Stamp& stamp, const Pixel* source, int y, Span span) {
    Pixel* scratch = scratch_.data();
    const int count = span.count();
    if (stamp.silhouette) {
        std::transform(source, source + count, scratch, [](Pixel pixel) { return silhouette_of(pixel); });
        source = scratch;
    }
    if (const Pixel tint = stamp.tint; tint != opaque_white) {
        std::transform(source, source + count, scratch, [tint](Pixel pixel) { return multiplied(pixel, tint); });
        source = scratch;
    }
    lay_row(source, target_->row(y) + span.first, count, stamp.mixing);
}

void Raster::copy_stamp(const Stamp& stamp, const Bitmap& source, bool source_is_opaque) {
    const Vec2 corner{std::ceil(stamp.corner.x - 0.5), std::ceil(stamp.corner.y - 0.5)};
    const Span across = columns(corner.x, corner.x + stamp.across.x);
    const Span down = rows(corner.y, corner.y + stamp.down.y);
    if (across.count() == 0 || down.count() == 0) {
        return;
    }
    const int left = static_cast<int>(stamp.source.left + across.first - corner.x);
    const int top = static_cast<int>(stamp.source.top + down.first - corner.y);
    const bool replaces =
        source_is_opaque && stamp.tint == opaque_white && stamp.mixing == Mixing::over && !stamp.silhouette;
    for (int y = down.first; y < down.end; ++y) {
        const Pixel* row = source.row(top + y - down.first) + left;
        if (replaces) {
            std::copy_n(row, across.count(), target_->row(y) + across.first);
        } else {
            lay_stamp_row(stamp, row, y, across);
        }
    }
}

void Raster::stamp(const Stamp& stamp, const Bitmap& source, bool source_is_opaque) {
    const Rect& texels = stamp.source;
    const double area = core::cross(stamp.across, stamp.down);
    const bool inside_source =
        texels.left >= 0 && texels.top >= 0 && texels.right <= source.width && texels.bottom <= source.height;
    if (!std::isfinite(area + stamp.corner.x + stamp.corner.y) || std::abs(area) < 1e-3 || !inside_source) {
        return;
    }
    if (is_plain_copy(stamp)) {
        copy_stamp(stamp, source, source_is_opaque);
        return;
    }
    // The dot product with a pixel's place gives its share of the way across and down.
    const Vec2 to_across = Vec2{stamp.down.y, -stamp.down.x} / area;
    const Vec2 to_down = Vec2{-stamp.across.y, stamp.across.x} / area;
    const bool smooth = stamp.texture->smooth;
    // Smooth sampling measures from texel centres; nearest needs a nudge off exact texel edges.
    const double bias = smooth ? -0.5 : 1.0 / 1024;
    Walk u(0, to_across.x * texels.width(), texels.left, texels.right, source.width);
    Walk v(0, to_down.x * texels.height(), texels.top, texels.bottom, source.height);
    const Span down = rows(stamp.corner.y + std::min(0.0, stamp.across.y) + std::min(0.0, stamp.down.y),
                           stamp.corner.y + std::max(0.0, stamp.across.y) + std::max(0.0, stamp.down.y));
    for (int y = down.first; y < down.end; ++y) {
        const double height = y + 0.5 - stamp.corner.y;
        double from = std::numeric_limits<double>::lowest();
        double to = std::numeric_limits<double>::max();
        keep_inside(to_across.y * height, to_across.x, from, to);
        keep_inside(to_down.y * height, to_down.x, from, to);
        const Span span = columns(stamp.corner.x + from, stamp.corner.x + to);
        if (span.count() == 0) {
            continue;
        }
        const Vec2 place{span.first + 0.5 - stamp.corner.x, height};
        u.at = Walk::fixed(texels.left + core::dot(place, to_across) * texels.width() + bias);
        v.at = Walk::fixed(texels.top + core::dot(place, to_down) * texels.height() + bias);
        (smooth ? sample_smooth : sample_nearest)(source, u, v, scratch_.data(), span.count());
        lay_stamp_row(stamp, scratch_.data(), y, span);
    }
}

void Raster::fill(const Rect& area, Pixel color, Mixing mixing) {
    const Span across = columns(area.left, area.right);
    const Span down = rows(area.top, area.bottom);
    for (int y = down.first; y < down.end; ++y) {
        lay_color(color, target_->row(y) + across.first, across.count(), mixing);
    }
}

void Raster::triangle(std::array<Vertex, 3> corners, Mixing mixing) {
    auto& [top, middle, bottom] = corners;
    if (!std::isfinite(core::cross(middle.at - top.at, bottom.at - top.at))) {
        return;
    }
    std::sort(corners.begin(), corners.end(), [](const Vertex& a, const Vertex& b) { return a.at.y < b.at.y; });
    const Span down = rows(top.at.y, bottom.at.y);
    for (int y = down.first; y < down.end; ++y) {
        const double centre = y + 0.5;
        Vertex left = edge_at(top, bottom, centre);
        Vertex right = centre < middle.at.y ? edge_at(top, middle, centre) : edge_at(middle, bottom, centre);
        if (right.at.x < left.at.x) {
            std::swap(left, right);
        }
        const Span span = columns(left.at.x, right.at.x);
        Pixel* out = target_->row(y) + span.first;
        if (left.color == right.color) {
            lay_color(left.color, out, span.count(), mixing);
        } else if (span.count() > 0) {
            const double step = 256 * fixed_one / std::max(right.at.x - left.at.x, 1.0);
            const auto stride = static_cast<std::uint32_t>(step);
            auto weight = static_cast<std::uint32_t>(std::max(0.0, span.first + 0.5 - left.at.x) * step);
            Pixel* scratch = scratch_.data();
            const int count = span.count();
            for (int x = 0; x < count; ++x, weight += stride) {
                scratch[x] = blended(left.color, right.color, weight >> fraction_bits);
            }
            lay_row(scratch, out, count, mixing);
        }
    }
}

void scale_sharply(const Bitmap& source, Bitmap& result) {
    const std::vector<Tap> across = taps_for(source.width, result.width);
    const std::vector<Tap> down = taps_for(source.height, result.height);
    // Each source row is widened once, into the one of two rows that its parity picks.
    Bitmap widened(result.width, 2);
    std::array<int, 2> held{-1, -1};
    const auto wide_row = [&](int y) {
        Pixel* out = widened.row(y % 2);
        if (std::exchange(held[y % 2], y) != y) {
            const Pixel* row = source.row(y);
            std::transform(across.begin(), across.end(), out, [row](const Tap& tap) {
                return tap.weight == 0 ? row[tap.first] : blended(row[tap.first], row[tap.second], tap.weight);
            });
        }
        return out;
    };
    for (int y = 0; y < result.height; ++y) {
        const Tap tap = down[y];
        const Pixel* upper = wide_row(tap.first);
        if (tap.weight == 0) {
            std::copy_n(upper, result.width, result.row(y));
        } else {
            std::transform(upper, upper + result.width, wide_row(tap.second), result.row(y),
                           [weight = tap.weight](Pixel a, Pixel b) { return blended(a, b, weight); });
        }
    }
}

} // namespace meatslicer::platform
