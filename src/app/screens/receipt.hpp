#pragma once

#include "app/screens/holdings.hpp"
#include "app/screens/run_graph.hpp"
#include "meatslicer/sim/report.hpp"

namespace meatslicer::app {

/// The run report, as it comes off the till. A shared run's builds are left to its `WageSlips`.
class Receipt {
public:
    explicit Receipt(const RunSession& run);

    /// A long bill of weapons and items is shown a part at a time.
    int bill_parts() const;
    void draw(Ui& ui, const RunSession& run, int bill_part) const;
    /// The rank, and NEW BEST CUT if it was earned. `pressed` runs from 0 to 1 as the stamps come down.
    void draw_stamps(Ui& ui, const RunSession& run, double pressed) const;

private:
    /// The paper is as long as what is printed on it.
    Rect paper() const;
    double bill_height() const;
    double build_height() const;
    int bill_rows() const;
    void draw_bill(Ui& ui, const sim::Content& content, Rect area, int part) const;

    std::vector<sim::Credit> credits_;
    std::vector<HeldCard> holdings_;
    /// Lines of names.
    std::vector<std::string> recipes_;
    RunGraph graph_;
    std::string day_;
};

} // namespace meatslicer::app
