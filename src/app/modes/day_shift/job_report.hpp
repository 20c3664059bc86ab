#pragma once

#include "app/modes/day_shift/job_words.hpp"

namespace meatslicer::app::day_shift {

struct ReportLine {
    std::string words;
    /// From left to right. Blanks are allowed.
    std::array<std::string, 3> figures{};
    bool is_bad_news = false;
    /// A sprite, and how long a bar lies behind the words, from 0 to 1.
    std::string picture{};
    double share = 0;
};

/// The words of the document that a job ends with: a payslip, an auditor's finding, a clearance certificate or an
/// insurer's assessment.
struct JobReport {
    std::string_view issuer;
    std::string_view title;
    /// Of the letterhead.
    platform::Color ink;
    /// The job's own figures.
    std::vector<ReportLine> account;
    /// What was broken, dearest first, under its heading, and what it comes to.
    std::string_view bill_title;
    std::vector<ReportLine> bill;
    std::vector<ReportLine> sums;
    std::string_view total_title;
    std::string total;
    std::string_view stamp;
    std::string remark;
    bool passed = false;
};

/// For a job that is over.
JobReport report_on(const sim::World& world, const sim::Content& content);

} // namespace meatslicer::app::day_shift
