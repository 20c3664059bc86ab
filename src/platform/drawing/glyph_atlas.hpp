#pragma once

#include "meatslicer/platform/font_files.hpp"
#include "platform/drawing/device.hpp"
#include "platform/drawing/pages.hpp"

#include <map>

namespace meatslicer::platform {

/// White, trimmed, and with a clear border for smooth sampling.
struct GlyphPicture {
    Bitmap bitmap;
    /// The pen's place on the baseline, in the bitmap's pixels.
    core::Vec2 origin;
};

/// Paints each glyph when it is first drawn, at the canvas's real resolution, and keeps it on a shared page.
class GlyphAtlas {
public:
    explicit GlyphAtlas(Device& device) : device_(device) {}

    /// Forgets every glyph.
    void reset(double resolution, bool smooth);
    /// Good until the next call. Its texture is null for a glyph with no ink.
    const Picture& picture(const FontFiles& fonts, const Glyph& glyph);

private:
    Picture place(const GlyphPicture& painted);

    Device& device_;
    double resolution_ = 1;
    bool smooth_ = false;
    std::map<Glyph, Picture> pictures_;
    std::vector<std::unique_ptr<Texture>> pages_;
    /// Where the next glyph goes on the last page, and the foot of its row so far.
    int x_ = 0;
    int y_ = 0;
    int row_end_ = 0;
};

} // namespace meatslicer::platform
