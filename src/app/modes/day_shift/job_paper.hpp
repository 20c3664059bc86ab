#pragma once

#include "app/modes/day_shift/job_report.hpp"

namespace meatslicer::app::day_shift {

/// A `JobReport` on paper, which is as long as what is printed on it.
class JobPaper {
public:
    explicit JobPaper(const Context& context);

    /// A long bill is shown a part at a time.
    int bill_parts() const;
    /// `pressed` runs from 0 to 1 as the stamps come down.
    void draw(Ui& ui, int bill_part, double pressed) const;

private:
    double height_without_bill() const;
    int bill_rows() const;
    void draw_letterhead(Ui& ui, Rect& area, double pressed) const;
    void draw_bill(Ui& ui, Rect& area, int part) const;
    void draw_total(Ui& ui, Rect row, double pressed) const;

    JobReport report_;
    /// The job, the site and the day.
    std::string reference_;
    std::string marks_;
    std::string seed_;
    /// The litres, the combo and the best to beat.
    std::vector<ReportLine> feats_;
    bool is_new_best_;
};

} // namespace meatslicer::app::day_shift
