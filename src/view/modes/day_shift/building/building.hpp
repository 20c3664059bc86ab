#pragma once

#include "meatslicer/view/ui/fonts.hpp"
#include "view/effects/arena_frame.hpp"

#include <memory>
#include <span>

namespace meatslicer::view::day_shift {

/// A part of the building that hides whatever has its feet further up the room.
struct UprightPart {
    /// The y at which it meets the floor.
    double feet = 0;
    /// The box that its picture fills.
    Rect picture;
};

/// How one site looks without its things: floors, walls, fittings, stations, cabinets and light. It stands in for every
/// one of the room's props. It follows from the site's row alone, and keeps no reference to that.
class Building {
public:
    Building(const Sprites& sprites, const sim::Content& content, const sim::SiteRow& site);
    Building(Building&&) noexcept;
    Building& operator=(Building&&) noexcept;
    ~Building();

    /// Floors, outer walls, shadows and their light, for one part of the room. It is slow: paint it once, into a layer.
    void paint_ground(Painter& painter, const EffectArt& art, const Rect& part) const;
    /// As a tint, for what stands or lies there. It is cheap, and never too dark to read by.
    Color light_at(Vec2 position) const;

    /// They never change.
    std::span<const UprightPart> uprights() const;
    void draw_upright(const ArenaFrame& frame, const Fonts& fonts, std::size_t index) const;

    /// Over all that stands, in every frame: a failing tube. It also keeps the building's art in memory.
    void draw_air(const ArenaFrame& frame) const;

private:
    struct Parts;
    std::unique_ptr<const Parts> parts_;
};

} // namespace meatslicer::view::day_shift
