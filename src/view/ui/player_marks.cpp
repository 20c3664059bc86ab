#include "meatslicer/view/ui/player_marks.hpp"

#include "meatslicer/sim/basics.hpp"
#include "meatslicer/view/ui/palette.hpp"
#include "meatslicer/view/ui/ui.hpp"

#include <array>

namespace meatslicer::view {
namespace {

using core::Vec2;
using platform::Color;
using platform::Painter;

struct Mark {
    Color colour;
    int corners = 0;
    double first_angle = 0;
    /// How far out the even corners and the odd ones lie, so that all four marks look equally large.
    std::array<double, 2> reach{};
};

constexpr int most_corners = 28;
constexpr std::array<Mark, sim::max_players> marks{{{platform::rgb(0xffe03a), 3, core::pi / 2, {1.1, 1.1}},
                                                    {platform::rgb(0x14c490), most_corners, 0, {0.88, 0.88}},
                                                    {platform::rgb(0xff5a2e), 4, core::pi / 4, {1.1, 1.1}},
                                                    {platform::rgb(0xc0f0ff), 10, -core::pi / 2, {1.15, 0.62}}}};

constexpr Mark oval{{}, most_corners, 0, {1, 1}};

const Mark& mark_of(int player) {
    return marks[static_cast<std::size_t>(player) % marks.size()];
}

/// A mark's edge at one size and place.
class Contour {
public:
    Contour(const Mark& mark, Vec2 centre, Vec2 size) : count_(mark.corners), centre_(centre) {
        for (int index = 0; index < count_; ++index) {
            const Vec2 way = core::heading(mark.first_angle + index * core::tau / count_) * mark.reach[index % 2];
            corners_[index] = centre + Vec2{way.x * size.x, way.y * size.y} / 2;
        }
        for (int index = 0; index < count_; ++index) {
            const Vec2 before = outward((index + count_ - 1) % count_);
            const Vec2 after = outward(index);
            mitres_[index] = (before + after) / (1 + core::dot(before, after));
        }
    }

    /// Lit from above, as everything is.
    void fill(Painter& painter, Color colour) const {
        const auto lit = [&](int index) -> platform::Corner {
            const double height = core::normalized(centre_ - corners_[index]).y;
            return {corners_[index], height > 0 ? platform::mix(colour, platform::white, 0.3 * height)
                                                : colour.shaded(1 + 0.2 * height)};
        };
        for (int index = 0; index < count_; ++index) {
            painter.triangle({centre_, colour}, lit(index), lit((index + 1) % count_));
        }
    }

    /// Between two distances outside the edge, and feathered because triangles have hard edges.
    void stroke(Painter& painter, double from, double to, Color colour) const {
        const double feather = 0.5 / painter.resolution();
        band(painter, {from - feather, colour.faded(0)}, {from + feather, colour});
        band(painter, {from + feather, colour}, {to - feather, colour});
        band(painter, {to - feather, colour}, {to + feather, colour.faded(0)});
    }

    /// Along the edge, between two lines of ink.
    void trace(Painter& painter, double width, Color colour) const {
        stroke(painter, -width / 2 - 1, width / 2 + 1, palette::night.faded(0.8));
        stroke(painter, -width / 2, width / 2, colour);
    }

private:
    struct Level {
        double distance = 0;
        Color colour;
    };

    Vec2 outward(int side) const {
        const Vec2 across = core::right_of(core::normalized(corners_[(side + 1) % count_] - corners_[side]));
        return core::dot(across, corners_[side] - centre_) > 0 ? across : -across;
    }

    void band(Painter& painter, const Level& inner, const Level& outer) const {
        const auto at = [&](int index, const Level& level) -> platform::Corner {
            return {corners_[index] + mitres_[index] * level.distance, level.colour};
        };
        for (int index = 0; index < count_; ++index) {
            const int next = (index + 1) % count_;
            painter.quad(at(index, inner), at(next, inner), at(next, outer), at(index, outer));
        }
    }

    int count_;
    Vec2 centre_;
    std::array<Vec2, most_corners> corners_;
    /// How far each corner moves as both of its sides move out by 1.
    std::array<Vec2, most_corners> mitres_;
};

} // namespace

Color colour_of_player(int player) {
    return mark_of(player).colour;
}

void draw_player_mark(Ui& ui, int player, Vec2 centre, double size) {
    draw_player_mark(ui.painter(), player, centre, size);
}

void draw_player_mark(Painter& painter, int player, Vec2 centre, double size) {
    const double ink = std::clamp(size / 10, 1.0, 2.5);
    const Contour contour(mark_of(player), centre, Vec2{1, 1} * (size - ink));
    contour.fill(painter, colour_of_player(player));
    contour.stroke(painter, 0, ink, palette::night);
}

void draw_player_outline(Painter& painter, int player, Vec2 centre, Vec2 size, double width) {
    Contour(mark_of(player), centre, size).trace(painter, width, colour_of_player(player));
}

void draw_player_ring(Painter& painter, int player, Vec2 centre, Vec2 size, double width) {
    Contour(oval, centre, size).trace(painter, width, colour_of_player(player));
}

} // namespace meatslicer::view
