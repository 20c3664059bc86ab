#include "view/actors/bosses/wreckage.hpp"

#include "meatslicer/sim/basics.hpp"

#include <algorithm>

namespace meatslicer::view::bosses {
namespace {

using core::Vec2;
using sim::dt;

constexpr double gravity = 1300;
constexpr double bounce = 0.35;
constexpr double skid = 0.86;
constexpr double flight_time = 0.8;
constexpr double limb_life = 1.3;
constexpr double slump_time = 0.22;
constexpr double darkest = 0.45;
constexpr double wall_clearance = 24;

} // namespace

bool Wreckage::Wreck::has_fallen() const {
    return stays && age > flight_time;
}

void Wreckage::fling(const Piece& piece, Vec2 middle, double feet, bool stays) {
    Wreck wreck{piece, piece, {piece.at.x, std::max(feet, piece.at.y)}};
    wreck.height = wreck.ground.y - piece.at.y;
    wreck.stays = stays;
    if (piece.role != Piece::Role::mass) {
        const Vec2 whim = core::heading(random_.between(0, core::tau));
        wreck.velocity = core::normalized(piece.at - middle + whim * 16) * random_.between(170, 330);
        wreck.lift = random_.between(120, 320);
        wreck.spin = random_.spread(12);
    }
    wrecks_.push_back(wreck);
}

void Wreckage::shed(std::span<const Piece> before, std::span<const Piece> now, Vec2 middle, double feet) {
    for (auto piece = before.begin(); piece != before.end(); ++piece) {
        const auto copies_from_here = std::ranges::count(piece, before.end(), piece->sprite, &Piece::sprite);
        if (piece->role == Piece::Role::armour &&
            copies_from_here > std::ranges::count(now, piece->sprite, &Piece::sprite)) {
            fling(*piece, middle, feet, true);
        }
    }
}

void Wreckage::scatter(std::span<const Piece> pieces, Vec2 middle, double feet) {
    for (const Piece& piece : pieces) {
        if (piece.role != Piece::Role::vapour) {
            fling(piece, middle, feet, false);
        }
    }
}

void Wreckage::update(const core::Rect& room) {
    for (Wreck& wreck : wrecks_) {
        Piece& piece = wreck.piece;
        wreck.before = piece;
        wreck.age += dt;
        wreck.lift -= gravity * dt;
        wreck.height += wreck.lift * dt;
        if (wreck.height < 0) {
            wreck.height = 0;
            wreck.lift *= -bounce;
            wreck.velocity *= skid;
            wreck.spin *= skid * skid;
        }
        double left = (limb_life - wreck.age) / (limb_life - flight_time);
        if (piece.role == Piece::Role::mass) {
            left = 1 - wreck.age / slump_time;
            wreck.height *= 0.94;
            piece.scale = {piece.scale.x * 1.01, piece.scale.y * 0.95};
        } else {
            wreck.ground = room.inset(wall_clearance).clamp(wreck.ground + wreck.velocity * dt);
        }
        piece.at = wreck.ground - Vec2{0, wreck.height};
        piece.angle += wreck.spin * dt;
        piece.tint = platform::white.shaded(std::max(darkest, 1 - wreck.age / 2)).faded(wreck.stays ? 1 : left);
    }
    std::erase_if(wrecks_, [](const Wreck& wreck) { return wreck.piece.tint.alpha == 0; });
}

void Wreckage::draw_fallen(platform::Painter& painter, double fraction) const {
    for (const Wreck& wreck : wrecks_) {
        if (wreck.has_fallen()) {
            draw_piece(painter, between(wreck.before, wreck.piece, fraction));
        }
    }
}

void Wreckage::draw_flying(platform::Painter& painter, double fraction) const {
    for (const Wreck& wreck : wrecks_) {
        if (!wreck.has_fallen()) {
            draw_piece(painter, between(wreck.before, wreck.piece, fraction));
        }
    }
}

} // namespace meatslicer::view::bosses
