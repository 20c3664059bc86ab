#include "platform/drawing/glyph_atlas.hpp"

#include <algorithm>
#include <cmath>

namespace meatslicer::platform {
namespace {

/// In canvas pixels. One page holds all that the game's own text needs.
constexpr int page_side = 512;
/// A mod's script may have thousands of letters; past this they are painted afresh.
constexpr std::size_t most_pages = 4;

} // namespace

void GlyphAtlas::reset(double resolution, bool smooth) {
    resolution_ = resolution;
    smooth_ = smooth;
    pictures_.clear();
    pages_.clear();
}

const Picture& GlyphAtlas::picture(const FontFiles& fonts, const Glyph& glyph) {
    if (const auto known = pictures_.find(glyph); known != pictures_.end()) {
        return known->second;
    }
    if (pages_.size() > most_pages) {
        reset(resolution_, smooth_);
    }
    return pictures_[glyph] = place(fonts.paint(glyph, resolution_));
}

Picture GlyphAtlas::place(const GlyphPicture& painted) {
    const Bitmap& bitmap = painted.bitmap;
    const int side = static_cast<int>(std::ceil(page_side * resolution_));
    if (bitmap.width == 0 || bitmap.width > side || bitmap.height > side) {
        return {};
    }
    if (x_ + bitmap.width > side) {
        x_ = 0;
        y_ = row_end_;
    }
    if (pages_.empty() || y_ + bitmap.height > side) {
        pages_.push_back(device_.upload(Bitmap(side, side), smooth_));
        x_ = y_ = row_end_ = 0;
    }
    device_.overwrite(*pages_.back(), x_, y_, bitmap);
    const core::Vec2 corner = -painted.origin / resolution_;
    const Picture picture{
        pages_.back().get(), core::Rect::sized(x_, y_, bitmap.width, bitmap.height),
        core::Rect::sized(corner.x, corner.y, bitmap.width / resolution_, bitmap.height / resolution_)};
    x_ += bitmap.width;
    row_end_ = std::max(row_end_, y_ + bitmap.height);
    return picture;
}

} // namespace meatslicer::platform
