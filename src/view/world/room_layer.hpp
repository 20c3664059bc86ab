#pragma once

#include "meatslicer/view/ui/prompts.hpp"
#include "meatslicer/view/world/painted_controls.hpp"
#include "room_show.hpp"

namespace meatslicer::view {

/// The picture of a room with its light, lettering and stains. It is painted once and then only added to, so that a
/// frame pays one opaque copy for all of them.
class RoomLayer {
public:
    explicit RoomLayer(const Fonts& fonts) : fonts_(fonts) {}

    /// The next `draw` paints from nothing.
    void discard() { valid_ = false; }
    void draw(const Frame& frame, const RoomShow& show, const sim::Room& room, const PaintedControls& controls);

private:
    void paint_lettering(const Frame& frame, const sim::Room& room) const;
    void paint_controls(Painter& painter, Vec2 centre) const;
    /// What only some modes have.
    void paint_hints(const Frame& frame, Vec2 centre) const;
    void paint_new_stains(Painter& painter, const RoomShow& show);

    const Fonts& fonts_;
    platform::Layer layer_;
    bool valid_ = false;
    // What the picture was painted with.
    PaintedControls controls_;
    double gore_ = 1;
    std::size_t stains_painted_ = 0;
};

} // namespace meatslicer::view
