#pragma once

#include "meatslicer/platform/image.hpp"
#include "meatslicer/platform/page_counts.hpp"
#include "meatslicer/platform/painter.hpp"

#include <memory>
#include <string>
#include <vector>

namespace meatslicer::platform {

/// The 960x640 picture that the game draws, with the textures that it is drawn from.
class Canvas {
public:
    /// Draws in main memory and needs no window. Pages start to decode at once, off the calling thread.
    explicit Canvas(const Sprites& sprites, Tier tier = Tier::sd, double resolution = 1);
    Canvas(std::unique_ptr<Device> device, const Sprites& sprites, Tier tier, double resolution);
    ~Canvas();

    /// Returns at once. Until an HD page is decoded its sprites come from the SD tier.
    void set_quality(Tier tier, double resolution);
    /// Blocks until every page of the present tier is ready.
    void finish_loading();
    bool is_loading() const;
    PageCounts page_counts() const;
    /// After a reset: every layer is blank and, if `textures_too`, every page is loaded again.
    void recover(bool textures_too);

    /// Starts a black frame.
    Painter& begin_frame();
    /// What has been drawn, at the real resolution.
    Image capture();
    /// Batches sent to the device since the frame began.
    int draw_calls() const;
    /// One line for each page that could not be read since the last call.
    std::vector<std::string> take_problems();

    Device& device() { return *device_; }
    Texture& texture();

private:
    std::unique_ptr<Device> device_;
    std::unique_ptr<Pages> pages_;
    std::unique_ptr<GlyphAtlas> glyphs_;
    std::unique_ptr<Texture> texture_;
    Painter painter_;
    double resolution_;
    int generation_ = 1;
};

} // namespace meatslicer::platform
