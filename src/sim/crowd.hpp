#pragma once

#include "meatslicer/sim/floor/room.hpp"

#include <vector>

namespace meatslicer::sim {

/// Finds the enemies near a place in constant time. For each line of a grid it keeps who starts before it and who
/// ends after it, so the enemies that overlap a box are four sets ANDed together.
class Crowd {
public:
    /// Takes in everyone who can be hit.
    void index(const std::vector<Enemy>& enemies, const Room& room);
    void remove(int index) { present_.remove(index); }

    EnemySet everyone() const { return present_; }
    Vec2 position(int index) const { return {x_[index], y_[index]}; }
    double radius(int index) const { return radius_[index]; }

    /// All who overlap the box, and a few who nearly do.
    EnemySet near(const Rect& box) const {
        return present_ & starts_x_[column(box.right)] & ends_x_[column(box.left)] & starts_y_[row(box.bottom)] &
               ends_y_[row(box.top)];
    }

    /// Those within `reach` of a point, plus a share of their own radius: 1 for edges, 0 for centres.
    EnemySet within(Vec2 point, double reach, double radius_share = 1) const {
        EnemySet found;
        for (const int index : near(Rect::around(point, {reach, reach}))) {
            // No branch: in a crowd it could not be predicted.
            const std::uint64_t inside = core::within(point, position(index), reach + radius_[index] * radius_share);
            (index < 64 ? found.low : found.high) |= inside << (index & 63);
        }
        return found;
    }

    /// By centres; -1 for nobody.
    int nearest(Vec2 point, double reach, EnemySet except = {}) const;

private:
    // The grid is stretched over the room. On one screen its cells are 8 pixels.
    static constexpr int columns = 120;
    static constexpr int rows = 80;

    static int line(double place, int lines) { return static_cast<int>(std::max(0.0, std::min(place, lines - 1.0))); }
    int column(double x) const { return line(x * lines_a_pixel_.x, columns); }
    int row(double y) const { return line(y * lines_a_pixel_.y, rows); }

    Vec2 lines_a_pixel_;
    EnemySet present_;
    std::array<double, max_enemies> x_, y_, radius_;
    std::array<EnemySet, columns> starts_x_, ends_x_;
    std::array<EnemySet, rows> starts_y_, ends_y_;
};

} // namespace meatslicer::sim
