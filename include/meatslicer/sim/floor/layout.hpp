#pragma once

#include "meatslicer/sim/content/rules.hpp"
#include "meatslicer/sim/floor/room.hpp"

#include <string>

namespace meatslicer::sim {

/// A barrel and a breakable become bodies, and the rest props.
MEATSLICER_ENUM(PieceKind, pillar, block, belt, grinder, pit, barrel, breakable)

/// A pillar, a grinder and a barrel are the circle inside `area`.
struct LayoutPiece {
    PieceKind kind = PieceKind::block;
    Rect area;
    /// A belt's velocity.
    Vec2 flow;
    /// A barrel with time on its fuse starts lit.
    double fuse = 0;
    /// A breakable's, which decides its strength and look, and whether a square one is round.
    Material material = Material::wood;
    MEATSLICER_FIELDS(kind, area, flow, fuse, material)
};

struct LayoutRow {
    std::string id;
    RoomShape shape = RoomShape::full_hall;
    int first_floor = 1;
    std::vector<LayoutPiece> props;
    /// With none, it may come in any.
    ZoneRef zone;
    std::vector<Marker> markers;
    MEATSLICER_FIELDS(id, shape, first_floor, props, zone, markers)
};

/// The figures that a layout leaves to the mode.
struct Machines {
    Explosive barrel;
    double barrel_mass = 0;
    double grinder_damage = 0;
    EnumMap<Material, MaterialRules> materials;
};

Body barrel_at(const LayoutPiece& piece, const Machines& machines);
/// Replaces the room's props and bodies.
void furnish(Room& room, std::span<const LayoutPiece> pieces, const Machines& machines);
/// And its markers.
void furnish(Room& room, const LayoutRow& layout, const Machines& machines);

} // namespace meatslicer::sim
