#include "app/modes/day_shift/job_report.hpp"

#include "meatslicer/words/modes/day_shift/names.hpp"
#include "view/world/things/thing_art.hpp"

#include <algorithm>

namespace meatslicer::app::day_shift {
namespace {

constexpr platform::Color navy_ink = platform::rgb(0x1c2f63);

ReportLine line_of(std::string words, std::string figure, bool is_bad_news = false) {
    return {std::move(words), {"", "", std::move(figure)}, is_bad_news};
}

std::string count_of(int count) {
    return view::compact(std::int64_t{count});
}

std::vector<ReportLine> lines_of(Bill bill, const sim::Content& content) {
    const auto cost_of = [&content](const Breakage& line) {
        return std::int64_t{content[line.thing].price} * line.count;
    };
    std::ranges::stable_sort(bill, std::greater{}, cost_of);
    std::vector<ReportLine> lines;
    for (const Breakage& line : bill) {
        const sim::ThingRow& thing = content[line.thing];
        const double dearest = std::max(1.0, static_cast<double>(cost_of(bill.front())));
        lines.push_back({.words = thing.name,
                         .figures = {count_of(line.count), view::pounds(thing.price), view::pounds(cost_of(line))},
                         .picture = view::picture_of(thing),
                         .share = static_cast<double>(cost_of(line)) / dearest});
    }
    return lines;
}

struct Remark {
    bool fits = false;
    std::string_view words;
};

/// The first that fits, or else the last.
std::string choose(std::initializer_list<Remark> remarks) {
    return std::string(
        std::find_if(remarks.begin(), remarks.end() - 1, [](const Remark& remark) { return remark.fits; })->words);
}

bool killed_vacuum(const sim::DayShiftState& state) {
    return state.vacuum.mood == VacuumMood::dead;
}

std::string remark_on_pay(const sim::DayShiftState& state, const Payslip& slip, const Piecework& all) {
    constexpr int ruinous = 10;
    constexpr int small_share = 10;
    return choose({{slip.wages == 0 && slip.damages == 0, "Nobody can recall your having been here."},
                   {slip.net() == 0, "You have broken even, among other things."},
                   {slip.net() < 0 && state.wreckage.broken >= state.wreckage.things,
                    "We would ask you to clear your desk, but you have."},
                   {slip.damages / ruinous > slip.wages, "Your descendants will be invoiced in turn."},
                   {slip.net() < 0, "Please return your lanyard, or what is left of it."},
                   {killed_vacuum(state), "A collection is being taken for the vacuum."},
                   {slip.damages == 0, "Not a thing broken. Occupational Health is concerned."},
                   {all.botched > all.clean, "Your work has been shown to others, as a warning."},
                   {slip.damages < slip.wages / small_share, "Meets expectations. The same again tomorrow."},
                   {true, "We are a family, and families keep receipts."}});
}

JobReport payslip_of(const sim::World& world, const sim::Content& content) {
    const sim::DayShiftState& state = state_of(world);
    const Payslip slip = payslip(world, content);
    JobReport report{.issuer = "MeatSlicer Wholesale Cuts, Payroll",
                     .title = "Payslip",
                     .ink = palette::green_ink,
                     .account = {{"PIECEWORK", {"CLEAN", "BOTCHED", "WAGES"}}},
                     .bill_title = "DAMAGES",
                     .total_title = slip.net() < 0 ? "You owe" : "Net pay",
                     .total = view::pounds(std::abs(std::int64_t{slip.net()})),
                     .stamp = world.won_at > 0 ? "Paid" : "Dismissed"};
    Piecework all;
    for (const StationKind kind : core::all_of<StationKind>()) {
        const Piecework& work = state.office.work[kind];
        const std::int64_t wages = std::int64_t{work.clean} * content.rules.day_shift.shift.wages[kind];
        report.account.push_back({std::string(words::station_names[kind]),
                                  {count_of(work.clean), count_of(work.botched), view::pounds(wages)}});
        all = {all.clean + work.clean, all.botched + work.botched};
    }
    report.sums = {line_of("Wages", view::pounds(slip.wages)),
                   line_of("Less damages", view::pounds(-slip.damages), slip.damages > 0)};
    report.remark = remark_on_pay(state, slip, all);
    return report;
}

JobReport finding_of(const sim::World& world, const sim::Content& content) {
    const sim::DayShiftState& state = state_of(world);
    const AuditRules& rules = content.rules.day_shift.audit;
    const int done = state.audit.done;
    const bool passed = world.won_at > 0;
    const bool is_spotless = done >= rules.most;
    return {.issuer = "Brisket, Brisket & Loin, Auditors",
            .title = "Auditor's finding",
            .ink = navy_ink,
            .account = {{"THE FILES"},
                        line_of("Asked for", count_of(done + (is_spotless ? 0 : 1))),
                        line_of("Could not be found", count_of(done)),
                        line_of("Doubt is reasonable from", count_of(rules.quota)),
                        {is_spotless ? "Read in full: none" : "Read in full: " + client_of(world, content),
                         {},
                         !is_spotless}},
            .bill_title = "ALSO NOTED",
            .sums = {line_of("Wear and tear", view::pounds(total_of(state.wreckage.bill, content)))},
            .total_title = "Clients",
            .total = count_of(done),
            .stamp = passed ? "No case" : "Referred",
            .remark = choose({{is_spotless, "We can find no evidence that this firm has ever traded."},
                              {done == 0, "Everything was in order. That is the trouble."},
                              {!passed, "What we were able to read was quite enough."},
                              {done >= 2 * rules.quota, "A remarkably paperless office. We heard a humming."},
                              {true, "One file is a clerical error. We are satisfied."}})};
}

JobReport certificate_of(const sim::World& world, const sim::Content& content) {
    constexpr double seconds_a_minute = 60;
    constexpr double brisk = 100;
    constexpr double steady = 50;
    const sim::DayShiftState& state = state_of(world);
    const std::int64_t ticks = world.won_at > 0 ? world.won_at : world.play_ticks;
    const double pace = state.wreckage.broken * seconds_a_minute / std::max(1.0, static_cast<double>(ticks) * sim::dt);
    return {
        .issuer = "Shank & Daughters, Letting Agents",
        .title = "Clearance certificate",
        .ink = palette::gold_ink,
        .account = {{"THE INVENTORY"},
                    line_of("Things on arrival", count_of(state.wreckage.things)),
                    line_of("Things on leaving", count_of(std::max(0, state.wreckage.things - state.wreckage.broken))),
                    line_of("Things a minute", view::compact(pace))},
        .bill_title = "DISPOSED OF",
        .sums = {line_of("Withheld from the deposit", view::pounds(total_of(state.wreckage.bill, content)))},
        .total_title = "Time",
        .total = view::race_time(ticks),
        .stamp = "Vacant",
        .remark = choose({{killed_vacuum(state), "The vacuum was the landlord's."},
                          {pace >= brisk, "The neighbours reported a single, long noise."},
                          {pace >= steady, "Now a bright, flexible, open-plan space."},
                          {true, "Most tenants just hire a van."}})};
}

JobReport assessment_of(const sim::World& world, const sim::Content& content) {
    constexpr int large_share = 4;
    const sim::DayShiftState& state = state_of(world);
    const Wreckage& wreckage = state.wreckage;
    const sim::ThingRef vacuum = content.rules.day_shift.vacuum.thing;
    const int vacuum_price =
        std::ranges::count(wreckage.bill, vacuum, &Breakage::thing) > 0 ? content[vacuum].price : 0;
    const int losses = total_of(wreckage.bill, content) - vacuum_price;
    JobReport report{
        .issuer = "Haslet Assurance, Claims",
        .title = "Assessment of loss",
        .ink = palette::teal_ink,
        .account = {{"THE CLAIM"},
                    line_of("Cause", "Butcher"),
                    line_of("Things lost",
                            fmt::format("{} of {}", count_of(wreckage.broken), count_of(wreckage.things)))},
        .bill_title = "LOSSES",
        .sums = {line_of("Losses", view::pounds(losses)),
                 line_of("Less what the vacuum ate", view::pounds(-wreckage.eaten), wreckage.eaten > 0)},
        .total_title = "Value",
        .total = view::pounds(value_broken(world, content)),
        .stamp = world.won_at > 0 ? "Approved" : "Refused",
        .remark = choose({{wreckage.broken == 0, "Our assessor would like his afternoon back."},
                          {wreckage.broken >= wreckage.things, "Our assessor could not find the office."},
                          {vacuum_price > 0, "The vacuum was not insured. It was also the only witness."},
                          {wreckage.eaten > losses / large_share, "We cannot pay for what has been tidied away."},
                          {true, "We have put it down as weather."}})};
    if (vacuum_price > 0) {
        report.sums.push_back(line_of("Less the vacuum itself", view::pounds(-vacuum_price), true));
    }
    return report;
}

JobReport report_without_bill(const sim::World& world, const sim::Content& content) {
    switch (job_of(world, content)) {
    case Job::shift: return payslip_of(world, content);
    case Job::audit: return finding_of(world, content);
    case Job::clear_out: return certificate_of(world, content);
    case Job::against_the_clock: break;
    }
    return assessment_of(world, content);
}

} // namespace

JobReport report_on(const sim::World& world, const sim::Content& content) {
    JobReport report = report_without_bill(world, content);
    Bill bill = state_of(world).wreckage.bill;
    if (job_of(world, content) == Job::against_the_clock) {
        // It is no loss that counts, and has a line among the sums.
        std::erase_if(bill, [&](const Breakage& line) { return line.thing == content.rules.day_shift.vacuum.thing; });
    }
    report.bill = lines_of(bill, content);
    report.passed = world.won_at > 0;
    return report;
}

} // namespace meatslicer::app::day_shift
