#pragma once

#include "meatslicer/view/ui/prompts.hpp"
#include "meatslicer/view/world/painted_controls.hpp"
#include "room_show.hpp"

namespace meatslicer::view {

/// The picture of a room with its light, lettering and stains. It is painted once and then only added to, so that a
/// frame pays one opaque copy for all of them. A large room is cut into tiles, kept only while they are near the
/// screen.
class RoomLayer {
public:
    explicit RoomLayer(const Fonts& fonts) : fonts_(fonts) {}

    /// The next `draw` paints from nothing.
    void discard();
    /// For a room that is out of sight: keeps the memory of one screen at most.
    void put_away();
    void draw(const ArenaFrame& frame, const RoomShow& show, const sim::Room& room, const PaintedControls& controls,
              Vec2 camera);

private:
    struct Picture {
        platform::Layer layer;
        std::size_t stains_painted = 0;
        bool valid = false;
    };

    enum class Gore { fresh, sunken };

    /// It holds both pictures only while one fades into the other.
    struct Tile {
        Rect area;
        std::optional<Picture> fresh;
        std::optional<Picture> sunken;
    };

    void cut_into_tiles(Vec2 extent);
    void draw_tile(const ArenaFrame& frame, const RoomShow& show, const sim::Room& room, Tile& tile, Gore gore,
                   double opacity) const;
    void paint_lettering(const ArenaFrame& frame, const sim::Room& room) const;
    void paint_controls(Painter& painter, Vec2 centre, bool reloads) const;
    /// What only some modes have.
    void paint_hints(const ArenaFrame& frame, Vec2 centre) const;
    void paint_new_stains(Painter& painter, const RoomShow& show, Picture& picture, Gore gore) const;

    const Fonts& fonts_;
    Vec2 extent_;
    std::vector<Tile> tiles_;
    // What the picture was painted with.
    PaintedControls controls_;
    double gore_ = 1;
};

} // namespace meatslicer::view
