#include "platform/drawing/raster.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

namespace meatslicer::platform {
namespace {

using core::Rect;
using core::Vec2;

/// The first pixel whose centre is at or past `edge`. Written so that NaN gives `low`.
int first_pixel(double edge, double low, double high) {
    const double centre = edge - 0.5;
    const double inside = centre > low ? std::min(centre, high) : low;
    const int whole = static_cast<int>(inside);
    return whole < inside ? whole + 1 : whole;
}

/// The strip between two parallel edges of a stamp: the places whose dot product with `normal` is from 0 to 1.
class Strip {
public:
    explicit Strip(Vec2 normal) : normal_(normal), breadth_(std::abs(normal.x) > 1e-12 ? 1 / normal.x : 0) {}

    /// Narrows `from`..`to` to the x that are in the strip at this height.
    void narrow(double height, double& from, double& to) const {
        const double start = normal_.y * height;
        if (breadth_ != 0) {
            from = std::max(from, std::min(0.0, breadth_) - start * breadth_);
            to = std::min(to, std::max(0.0, breadth_) - start * breadth_);
        } else if (start < 0 || start > 1) {
            to = from;
        }
    }

private:
    Vec2 normal_;
    /// Along a row, and signed. Zero when the strip lies along the rows.
    double breadth_;
};

Ink ink_of(const Stamp& stamp) {
    return {stamp.mixing, stamp.tint, stamp.silhouette};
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
}

Raster::Range Raster::columns(double from, double to) const {
    const int first = first_pixel(from, clip_.left, clip_.right);
    return {first, first_pixel(to, first, clip_.right)};
}

Raster::Range Raster::rows(double from, double to) const {
    const int first = first_pixel(from, clip_.top, clip_.bottom);
    return {first, first_pixel(to, first, clip_.bottom)};
}

Span Raster::span_of(int y, Range across) const {
    return {target_->row(y) + across.first, across.count()};
}

void Raster::copy_stamp(const Stamp& stamp, const Bitmap& source, bool source_is_opaque) {
    const Vec2 corner{std::ceil(stamp.corner.x - 0.5), std::ceil(stamp.corner.y - 0.5)};
    const Range across = columns(corner.x, corner.x + stamp.across.x);
    const Range down = rows(corner.y, corner.y + stamp.down.y);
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
            spans_.copy(row, ink_of(stamp), span_of(y, across));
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
    const Strip between_sides(to_across);
    const Strip between_ends(to_down);
    const Ink ink = ink_of(stamp);
    const bool smooth = stamp.texture->smooth;
    // Smooth sampling measures from texel centres; nearest needs a nudge off exact texel edges.
    const double bias = smooth ? -0.5 : 1.0 / 1024;
    Walk u(0, to_across.x * texels.width(), texels.left, texels.right, source.width);
    Walk v(0, to_down.x * texels.height(), texels.top, texels.bottom, source.height);
    const Range down = rows(stamp.corner.y + std::min(0.0, stamp.across.y) + std::min(0.0, stamp.down.y),
                            stamp.corner.y + std::max(0.0, stamp.across.y) + std::max(0.0, stamp.down.y));
    for (int y = down.first; y < down.end; ++y) {
        const double height = y + 0.5 - stamp.corner.y;
        double from = std::numeric_limits<double>::lowest();
        double to = std::numeric_limits<double>::max();
        between_sides.narrow(height, from, to);
        between_ends.narrow(height, from, to);
        const Range across = columns(stamp.corner.x + from, stamp.corner.x + to);
        if (across.count() == 0) {
            continue;
        }
        const Vec2 place{across.first + 0.5 - stamp.corner.x, height};
        u.at = Walk::fixed(texels.left + core::dot(place, to_across) * texels.width() + bias);
        v.at = Walk::fixed(texels.top + core::dot(place, to_down) * texels.height() + bias);
        if (smooth) {
            spans_.sample_smooth(source, u, v, ink, span_of(y, across));
        } else {
            spans_.sample_nearest(source, u, v, ink, span_of(y, across));
        }
    }
}

void Raster::fill(const Rect& area, Pixel color, Mixing mixing) {
    const Range across = columns(area.left, area.right);
    const Range down = rows(area.top, area.bottom);
    for (int y = down.first; y < down.end; ++y) {
        spans_.fill(color, mixing, span_of(y, across));
    }
}

void Raster::triangle(std::array<Vertex, 3> corners, Mixing mixing) {
    auto& [top, middle, bottom] = corners;
    if (!std::isfinite(core::cross(middle.at - top.at, bottom.at - top.at))) {
        return;
    }
    std::sort(corners.begin(), corners.end(), [](const Vertex& a, const Vertex& b) { return a.at.y < b.at.y; });
    const Range down = rows(top.at.y, bottom.at.y);
    for (int y = down.first; y < down.end; ++y) {
        const double centre = y + 0.5;
        Vertex left = edge_at(top, bottom, centre);
        Vertex right = centre < middle.at.y ? edge_at(top, middle, centre) : edge_at(middle, bottom, centre);
        if (right.at.x < left.at.x) {
            std::swap(left, right);
        }
        const Range across = columns(left.at.x, right.at.x);
        if (left.color == right.color) {
            spans_.fill(left.color, mixing, span_of(y, across));
        } else if (across.count() > 0) {
            const double stride = 256 * fixed_one / std::max(right.at.x - left.at.x, 1.0);
            const double weight = std::max(0.0, across.first + 0.5 - left.at.x) * stride;
            spans_.shade(
                {left.color, right.color, static_cast<std::uint32_t>(weight), static_cast<std::uint32_t>(stride)},
                mixing, span_of(y, across));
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
