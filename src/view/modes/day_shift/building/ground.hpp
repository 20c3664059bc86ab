#pragma once

#include "decor.hpp"
#include "dressing.hpp"
#include "view/effects/effect_art.hpp"

namespace meatslicer::view::day_shift {

/// All of a site that lies behind whatever stands in it: floors, the outer walls' faces, windows, shadows and light.
class Ground {
public:
    /// `dressings` are those that lie on the floor or hang on the north wall.
    Ground(const Sprites& sprites, const sim::Content& content, const sim::SiteRow& site,
           std::vector<Dressing> dressings);

    void paint(Painter& painter, const EffectArt& art, const Fonts& fonts, const Decor& decor, const Rect& part) const;

private:
    struct Floor {
        Rect area;
        Covering covering;
    };

    void place_windows(const sim::SiteRow& site);
    void paint_floors(Painter& painter, const Rect& part) const;
    void paint_shadows(Painter& painter, const Rect& floor, const Rect& part) const;
    void paint_windows(Painter& painter, const Decor& decor) const;

    std::vector<Floor> floors_;
    std::vector<Dressing> dressings_;
    /// The floor under each doorway and each run of glass.
    std::vector<Rect> sills_;
    /// The doorways of the walls that run down.
    std::vector<Rect> mats_;
    /// The floor under all that never moves and casts a shadow.
    std::vector<Rect> solids_;
    /// Where the butcher stands at each station.
    std::vector<Rect> bays_;
    /// The middle of each along its wall.
    std::vector<double> north_windows_;
    std::vector<double> side_windows_;
    std::optional<Vec2> dock_;
    std::vector<Sprite> window_views_;
    Sprite wear_;
    Sprite mat_;
    Sprite dock_sprite_;
};

} // namespace meatslicer::view::day_shift
