#include "meatslicer/sim/floor/layout.hpp"

namespace meatslicer::sim {
namespace {

/// Any scratch lights one.
constexpr double barrel_hp = 0.001;

Body breakable_at(const LayoutPiece& piece, const Machines& machines) {
    const MaterialRules& material = machines.materials[piece.material];
    const bool is_round = material.round && piece.area.width() == piece.area.height();
    const double radius = piece.area.shorter_side() / 2;
    return {.kind = is_round ? BodyKind::tub : BodyKind::crate,
            .material = piece.material,
            .position = piece.area.centre(),
            .half = is_round ? Vec2{radius, radius} : Vec2{piece.area.width(), piece.area.height()} / 2,
            .hp = material.hp};
}

} // namespace

Body barrel_at(const LayoutPiece& piece, const Machines& machines) {
    const double radius = piece.area.width() / 2;
    const bool lit = piece.fuse > 0;
    return {.kind = BodyKind::barrel,
            .material = Material::steel,
            .position = piece.area.centre(),
            .half = {radius, radius},
            .mass = machines.barrel_mass,
            .hp = lit ? 0 : barrel_hp,
            .explosive = machines.barrel,
            .fuse = lit ? piece.fuse : 0};
}

void furnish(Room& room, std::span<const LayoutPiece> pieces, const Machines& machines) {
    room.props.clear();
    room.bodies = {};
    for (const LayoutPiece& piece : pieces) {
        switch (piece.kind) {
        case PieceKind::pillar: room.props.push_back({PropKind::pillar, piece.area}); break;
        case PieceKind::block: room.props.push_back({PropKind::block, piece.area}); break;
        case PieceKind::pit: room.props.push_back({PropKind::pit, piece.area}); break;
        case PieceKind::belt: room.props.push_back({PropKind::belt, piece.area, piece.flow}); break;
        case PieceKind::grinder:
            room.props.push_back({PropKind::grinder, piece.area, {}, machines.grinder_damage});
            break;
        case PieceKind::barrel: room.bodies.add(barrel_at(piece, machines)); break;
        case PieceKind::breakable: room.bodies.add(breakable_at(piece, machines)); break;
        }
    }
}

void furnish(Room& room, const LayoutRow& layout, const Machines& machines) {
    furnish(room, layout.props, machines);
    room.markers = layout.markers;
}

} // namespace meatslicer::sim
