#pragma once

#include "meatslicer/sim/entities.hpp"

#include <vector>

namespace meatslicer::sim {

/// Finds the enemies near a place in constant time. For each line of a grid it keeps who starts before it and who
/// ends after it, so the enemies that overlap a box are four sets ANDed together.
class Crowd {
public:
    /// Takes in everyone who can be hit.
    void index(const std::vector<Enemy>& enemies);
    void remove(int index) { present_.remove(index); }

    EnemySet everyone() const { return present_; }
    Vec2 position(int index) const { return {x_[index], y_[index]}; }
    double radius(int index) const { return radius_[index]; }

    /// All who overlap the box, and a few who nearly do.
    EnemySet near(const Rect& box) const {
        return present_ & starts_x_[line(box.right, columns)] & ends_x_[line(box.left, columns)] &
               starts_y_[line(box.bottom, rows)] & ends_y_[line(box.top, rows)];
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
    static constexpr double cell_size = 8;
    static constexpr int columns = 120;
    static constexpr int rows = 80;

    static int line(double coordinate, int lines) {
        return static_cast<int>(std::max(0.0, std::min(coordinate * (1 / cell_size), lines - 1.0)));
    }

    EnemySet present_;
    std::array<double, max_enemies> x_, y_, radius_;
    std::array<EnemySet, columns> starts_x_, ends_x_;
    std::array<EnemySet, rows> starts_y_, ends_y_;
};

} // namespace meatslicer::sim
