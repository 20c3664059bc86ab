#pragma once

#include "platform/drawing/device.hpp"

#include <vector>

namespace meatslicer::platform {

/// Draws on a bitmap a row at a time. A pixel belongs to a shape when its centre does, as on a GPU.
class Raster {
public:
    void aim(Bitmap& target, const core::Rect& clip);

    void stamp(const Stamp& stamp, const Bitmap& source, bool source_is_opaque);
    void fill(const core::Rect& area, Pixel color, Mixing mixing);
    void triangle(std::array<Vertex, 3> corners, Mixing mixing);

private:
    /// From `first` up to, but without, `end`.
    struct Span {
        int first;
        int end;
        int count() const { return end - first; }
    };

    Span columns(double from, double to) const;
    Span rows(double from, double to) const;
    void copy_stamp(const Stamp& stamp, const Bitmap& source, bool source_is_opaque);
    void lay_stamp_row(const Stamp& stamp, const Pixel* source, int y, Span span);

    Bitmap* target_ = nullptr;
    core::Rect clip_;
    std::vector<Pixel> scratch_;
};

/// Scales by area, so that every source pixel keeps its weight and edges stay hard at any factor.
void scale_sharply(const Bitmap& source, Bitmap& result);

} // namespace meatslicer::platform
