#pragma once

#include "meatslicer/core/random.hpp"
#include "view/actors/bosses/piece.hpp"

#include <span>
#include <vector>

namespace meatslicer::view::bosses {

/// The pieces that have come off a boss. They are thrown up, fall and bounce.
class Wreckage {
public:
    explicit Wreckage(core::Random random = {}) : random_(random) {}

    /// Throws off the armour that was in `before` and is not in `now`. It lies where it falls.
    void shed(std::span<const Piece> before, std::span<const Piece> now, core::Vec2 middle, double feet);
    /// A dead boss comes apart, and its pieces fade.
    void scatter(std::span<const Piece> pieces, core::Vec2 middle, double feet);
    void update(const core::Rect& room);

    void draw_fallen(platform::Painter& painter, double fraction) const;
    void draw_flying(platform::Painter& painter, double fraction) const;

private:
    struct Wreck {
        Piece piece;
        Piece before;
        /// The point of the floor that it is over.
        core::Vec2 ground;
        core::Vec2 velocity;
        double height = 0;
        double lift = 0;
        double spin = 0;
        double age = 0;
        bool stays = false;

        bool has_fallen() const;
    };

    void fling(const Piece& piece, core::Vec2 middle, double feet, bool stays);

    core::Random random_;
    std::vector<Wreck> wrecks_;
};

} // namespace meatslicer::view::bosses
