#pragma once

#include "meatslicer/sim/basics.hpp"
#include "meatslicer/sim/modes/day_shift/names.hpp"

#include <string>
#include <vector>

// A row of data/sites.json. Every `at` is the middle of the floor that something covers.
namespace meatslicer::sim::day_shift {

/// Each from 0 to 255.
struct Paint {
    double red = 255;
    double green = 255;
    double blue = 255;
    MEATSLICER_FIELDS(red, green, blue)
};

MEATSLICER_ENUM(Flooring, carpet, lino, boards, concrete, tiles)

struct Palette {
    Flooring flooring = Flooring::carpet;
    Paint floor;
    Paint wall;
    /// Skirting, door frames and signs.
    Paint trim;
    /// What lights the places that no lamp does.
    Paint ambient;
    bool windows = true;
    MEATSLICER_FIELDS(flooring, floor, wall, trim, ambient, windows)
};

/// A part of the floor with a covering of its own.
struct FloorPatch {
    Rect area;
    Flooring flooring = Flooring::carpet;
    Paint paint;
    MEATSLICER_FIELDS(area, flooring, paint)
};

struct SiteWall {
    Rect area;
    /// The middle of each doorway: its x in a wall that runs across, and its y in one that runs down.
    std::vector<double> doors;
    /// The pane that it is made of, if it is glass. What is left over at the end of a run of panes is a post.
    ThingRef glass;
    MEATSLICER_FIELDS(area, doors, glass)
};

struct SiteLight {
    Vec2 at;
    double radius = 200;
    Paint paint;
    MEATSLICER_FIELDS(at, radius, paint)
};

/// A part of the building, which never breaks.
struct Fitting {
    /// Names its sprite.
    std::string art;
    Rect area;
    /// Otherwise it lies on the floor or hangs on a wall, and may overlap anything.
    bool solid = true;
    MEATSLICER_FIELDS(art, area, solid)
};

/// Two rows of desks that face each other, each with a chair. `at` is the middle of the line between the rows.
struct DeskCluster {
    Vec2 at;
    /// In each row.
    int desks = 1;
    ThingRef desk;
    ThingRef chair;
    /// Between the rows, or none.
    ThingRef partition;
    /// On each desk, as for a placement.
    std::vector<ThingRef> holds;
    MEATSLICER_FIELDS(at, desks, desk, chair, partition, holds)
};

/// One thing, or a grid of them that starts `at` its top left.
struct Placement {
    ThingRef thing;
    Vec2 at;
    int columns = 1;
    int rows = 1;
    /// Between the edges of neighbours in the grid.
    Vec2 gap;
    /// What stands on each: always the first, and most of the rest, as the seed has it and as far as they fit.
    std::vector<ThingRef> holds;
    /// Or else a pyramid of this.
    ThingRef pyramid;
    MEATSLICER_FIELDS(thing, at, columns, rows, gap, holds, pyramid)
};

struct StationPlace {
    StationKind kind = StationKind::spreadsheet;
    Vec2 at;
    MEATSLICER_FIELDS(kind, at)
};

// The floor that each covers. They never break, so no job can be ruined.
inline constexpr Vec2 station_size{72, 44};
inline constexpr Vec2 cabinet_size{44, 36};
inline constexpr Vec2 shredder_size{36, 28};

inline constexpr int cabinet_count = 5;

} // namespace meatslicer::sim::day_shift

namespace meatslicer::sim {

struct SiteRow {
    std::string id;
    std::string name;
    std::string text;
    /// Its floor.
    Rect bounds;
    Vec2 start;
    day_shift::Palette palette;
    /// Names its music.
    std::string voice;
    std::vector<day_shift::FloorPatch> floors;
    std::vector<day_shift::SiteWall> walls;
    std::vector<day_shift::SiteLight> lights;
    std::vector<day_shift::Fitting> fittings;
    std::vector<day_shift::DeskCluster> clusters;
    std::vector<day_shift::Placement> things;
    std::vector<day_shift::StationPlace> stations;
    /// The audit's five.
    std::vector<Vec2> cabinets;
    Vec2 shredder;
    /// Where the robot vacuum waits, if one lives here.
    std::optional<Vec2> dock;
    MEATSLICER_FIELDS(id, name, text, bounds, start, palette, voice, floors, walls, lights, fittings, clusters, things,
                      stations, cabinets, shredder, dock)
};

} // namespace meatslicer::sim
