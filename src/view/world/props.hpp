#pragma once

#include "blocks.hpp"
#include "breakables.hpp"
#include "meatslicer/view/world/standing.hpp"
#include "things/things.hpp"
#include "tiled_sheet.hpp"
#include "view/effects/arena_frame.hpp"

namespace meatslicer::view {

/// Draws a room's cover, machinery and bodies, at any size.
class Props {
public:
    explicit Props(const Sprites& sprites);

    Breakables& breakables() { return breakables_; }
    Things& things() { return things_; }

    /// Puddles, belts, pits, grinders, and the shadows of bodies.
    void draw_sunken(const ArenaFrame& frame, const sim::Room& room) const;
    /// Pillars, blocks and bodies.
    void list_standing(const ArenaFrame& frame, const sim::Room& room, std::vector<Standing>& things) const;
    void draw(const ArenaFrame& frame, const sim::Room& room, const Standing& thing) const;

private:
    void draw_belt(const ArenaFrame& frame, const sim::Prop& belt) const;
    void draw_pit(Painter& painter, const Rect& area) const;
    void draw_grinder(const ArenaFrame& frame, const Rect& area, bool running) const;
    void draw_body(const ArenaFrame& frame, sim::Theme theme, const sim::Body& body) const;

    const Sprites& sprites_;
    core::EnumMap<sim::Theme, Sprite> pillars_;
    Sprite barrel_ = sprites_.get("room/barrel");
    Sprite crate_ = sprites_.get("room/crate");
    Sprite pit_wall_ = sprites_.get("room/pit_wall");
    Sprite pit_floor_ = sprites_.get("room/pit_floor");
    Sprite grinder_ = sprites_.get("room/grinder");
    Sprite grinder_teeth_ = sprites_.get("room/grinder_teeth");
    Sprite belt_side_ = sprites_.get("room/roller_side");
    Sprite kerb_ = sprites_.get("room/kerb");
    Sprite striped_kerb_ = sprites_.get("room/kerb_striped");
    /// One for each `sim::Side` that it can run toward.
    std::vector<Sprite> belts_ = sprites_.frames("room/belt_");
    mutable std::array<TiledSheet, 4> belt_sheets_;
    Blocks blocks_{sprites_};
    Breakables breakables_{sprites_};
    Things things_{sprites_};
};

} // namespace meatslicer::view
