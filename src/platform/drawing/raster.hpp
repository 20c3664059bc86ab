#pragma once

#include "platform/drawing/spans.hpp"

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
    struct Range {
        int first;
        int end;
        int count() const { return end - first; }
    };

    Range columns(double from, double to) const;
    Range rows(double from, double to) const;
    void copy_stamp(const Stamp& stamp, const Bitmap& source, bool source_is_opaque);
    Span span_of(int y, Range across) const;

    Bitmap* target_ = nullptr;
    core::Rect clip_;
    const Spans& spans_ = fastest_spans();
};

/// Scales by area, so that every source pixel keeps its weight and edges stay hard at any factor.
void scale_sharply(const Bitmap& source, Bitmap& result);

} // namespace meatslicer::platform
