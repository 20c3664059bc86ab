#include "meatslicer/platform/canvas.hpp"

#include "platform/drawing/device.hpp"
#include "platform/drawing/glyph_atlas.hpp"
#include "platform/drawing/pages.hpp"

#include <cmath>
#include <utility>

namespace meatslicer::platform {

Canvas::Canvas(const Sprites& sprites, Tier tier, double resolution)
    : Canvas(make_cpu_device(nullptr), sprites, tier, resolution) {}

Canvas::Canvas(std::unique_ptr<Device> device, const Sprites& sprites, Tier tier, double resolution)
    : device_(std::move(device)), pages_(std::make_unique<Pages>(*device_, sprites.catalog(), tier, resolution)),
      glyphs_(std::make_unique<GlyphAtlas>(*device_)), painter_(*device_, *pages_, *glyphs_, sprites),
      resolution_(resolution) {
    glyphs_->reset(resolution, tier == Tier::hd);
}

Canvas::~Canvas() = default;

void Canvas::set_quality(Tier tier, double resolution) {
    if (tier != pages_->tier() || resolution != resolution_) {
        resolution_ = resolution;
        pages_->set_quality(tier, resolution);
        recover(false);
    }
}

void Canvas::finish_loading() {
    pages_->finish_loading();
}

bool Canvas::is_loading() const {
    return pages_->is_loading();
}

PageCounts Canvas::page_counts() const {
    return pages_->counts();
}

void Canvas::recover(bool textures_too) {
    ++generation_;
    texture_.reset();
    device_->forget_targets();
    glyphs_->reset(resolution_, pages_->tier() == Tier::hd);
    if (textures_too) {
        pages_->reload();
    }
}

Painter& Canvas::begin_frame() {
    if (pages_->update()) {
        ++generation_;
    }
    painter_.begin_frame(texture(), resolution_, generation_);
    painter_.clear(black);
    device_->batches = 0;
    return painter_;
}

Texture& Canvas::texture() {
    if (!texture_) {
        const core::Vec2 size = core::canvas_size * resolution_;
        texture_ = device_->make_target(static_cast<int>(std::lround(size.x)), static_cast<int>(std::lround(size.y)),
                                        true, pages_->tier() == Tier::hd);
    }
    return *texture_;
}

Image Canvas::capture() {
    return to_opaque_image(device_->read(texture()));
}

int Canvas::draw_calls() const {
    return device_->batches;
}

std::vector<std::string> Canvas::take_problems() {
    return pages_->take_problems();
}

} // namespace meatslicer::platform
