#pragma once

#include "app/screens/holdings.hpp"

namespace meatslicer::app {

/// Beside the receipt of a shared run: a slip for each who took part, with their share of the work and their build.
class WageSlips {
public:
    explicit WageSlips(const RunSession& run);

    /// `menu` times their arrival.
    void draw(Ui& ui, const Menu& menu, const RunSession& run, const Rect& area) const;

private:
    std::vector<std::vector<HeldCard>> builds_;
};

} // namespace meatslicer::app
