#pragma once

#include "meatslicer/sim/events.hpp"
#include "view/effects/effects.hpp"

namespace meatslicer::view {

/// The paper that flies in the Front Office, and its rubber stamps.
class Stationery {
public:
    explicit Stationery(const Sprites& sprites) : sprites_(sprites) {}

    /// Sheets that flutter down, and stay.
    void throw_paper(Effects& effects, Vec2 at, const Scatter& how);
    static void stamp(Effects& effects, Sprite word, Vec2 at, const Rect& room);

    /// Paper comes out of whatever is struck or broken.
    void update(const sim::Events& events, const Rect& floor, Effects& effects);
    void draw(Painter& painter, double lag) const;

private:
    struct Sheet {
        /// Of the floor under it.
        Vec2 place;
        Vec2 velocity;
        double age = 0;
        double life = 1;
        double angle = 0;
    };

    const Sprites& sprites_;
    std::vector<Sprite> flutter_ = sprites_.frames("office/flutter_");
    std::vector<Sprite> fallen_ = sprites_.frames("room/front_office/sheet_");
    std::vector<Sheet> sheets_;
};

} // namespace meatslicer::view
