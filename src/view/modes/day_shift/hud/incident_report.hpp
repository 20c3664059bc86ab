#pragma once

#include "meatslicer/sim/content.hpp"
#include "meatslicer/sim/modes/day_shift/state.hpp"
#include "meatslicer/view/ui/ui.hpp"

#include <limits>

namespace meatslicer::view {

/// A bill for breakages on a strip of till roll: each thing's price, count and deduction, dearest first, and the total.
class IncidentReport {
public:
    static constexpr double width = 284;
    static constexpr int all_lines = std::numeric_limits<int>::max();

    /// `reference` goes under the title: "No. 2, at 11:40". The cheapest things share one line if the paper would
    /// otherwise be longer than `most_height`. A bill with nothing on it has no lines, and draws nothing.
    IncidentReport(const sim::Content& content, const sim::day_shift::Bill& bill, std::string reference,
                   double most_height);

    int line_count() const { return static_cast<int>(lines_.size()); }
    /// Of the paper, once that many lines are printed.
    double height(int printed = all_lines) const;
    void draw(Ui& ui, core::Vec2 top_left, int printed = all_lines, double paper_opacity = 1) const;

private:
    struct Line {
        enum class Kind { title, remark, rule, columns, entry, total };
        Kind kind = Kind::entry;
        std::string words{};
        /// The price, the count and the deduction.
        std::array<std::string, 3> figures{};
    };

    void draw_line(Ui& ui, core::Rect row, const Line& line) const;

    std::vector<Line> lines_;
    /// Of each column of figures, in letters.
    std::array<std::size_t, 3> columns_{};
};

} // namespace meatslicer::view
