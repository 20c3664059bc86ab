#pragma once

#include "app/screens/common.hpp"

namespace meatslicer::app {

/// Health and pressure through a run, in a strip for the receipt, marked with its floors and bosses.
class RunGraph {
public:
    static constexpr double height = 86;

    explicit RunGraph(const RunSession& run);
    void draw(Ui& ui, Rect area) const;

private:
    /// Each figure runs from 0 to 1.
    struct Moment {
        double time = 0;
        double health = 0;
        double pressure = 0;
        int floor = 1;
    };

    void draw_floors(Ui& ui, const Rect& plot, const Rect& axis) const;
    void draw_bosses(Ui& ui, const Rect& plot, const Rect& row) const;
    void draw_curves(Ui& ui, const Rect& plot) const;

    std::vector<Moment> moments_;
    std::vector<double> boss_times_;
};

} // namespace meatslicer::app
