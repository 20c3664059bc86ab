#pragma once

#include "app/screens/build_sheet.hpp"
#include "meatslicer/sim/report.hpp"

namespace meatslicer::app {

/// The run report, as it comes off the till.
class Receipt {
public:
    static constexpr Rect box{36, 6, 516, 634};

    explicit Receipt(const RunSession& run);

    /// A long bill of weapons and items is shown a part at a time.
    int bill_parts() const;
    void draw(Ui& ui, const RunSession& run, int bill_part) const;
    /// The rank, and NEW BEST CUT if it was earned. `pressed` runs from 0 to 1 as the stamps come down.
    static void draw_stamps(Ui& ui, const RunSession& run, double pressed);

private:
    double build_height() const;
    int bill_rows() const;
    void draw_bill(Ui& ui, const sim::Content& content, Rect area, int part) const;

    std::vector<sim::Credit> credits_;
    std::vector<HeldCard> holdings_;
};

} // namespace meatslicer::app
