#include "app/screens/site_ledger.hpp"

#include <algorithm>

namespace meatslicer::app {
namespace {

constexpr std::size_t sites_a_page = 5;
constexpr std::size_t jobs_a_page = 4;
constexpr double name_width = 176;
/// Of the two columns that are the site's, whatever the job.
constexpr double feats_width = 140;

std::size_t pages_for(std::size_t count, std::size_t a_page) {
    return std::max<std::size_t>(1, (count + a_page - 1) / a_page);
}

template <class Row>
std::span<const Row> page_of(const std::vector<Row>& rows, std::size_t page, std::size_t a_page) {
    const std::span<const Row> rest = std::span(rows).subspan(std::min(rows.size(), page * a_page));
    return rest.first(std::min(rest.size(), a_page));
}

void draw_totals(Ui& ui, Rect& area, const storage::JobTotals& all) {
    ui.text(cut_top(area, 30), "A life upstairs", {Face::heading, palette::red_ink});
    const std::array<Figure, 5> lifetime{{{"JOBS", view::compact(all.jobs)},
                                          {"PASSED", view::compact(all.passed)},
                                          {"THINGS BROKEN", view::compact(all.broken)},
                                          {"LITRES SPILT", view::compact(all.litres)},
                                          {"TIME", view::clock_time(static_cast<double>(all.ticks) * sim::dt)}}};
    draw_figures(ui, cut_top(area, 52, 12), lifetime);
    ui.painter().fill(cut_top(area, 2, 6), palette::red_ink);
}

void draw_site(Context& context, Rect row, const sim::SiteRow& site, std::span<const sim::ModeRef> jobs) {
    Ui& ui = context.ui;
    const storage::SiteRecord record = context.records.of_site(site.id);
    const Rect name = cut_left(row, name_width);
    ui.outside_text(name, site.name,
                    {ui.fitting_face(site.name, name.width(), {Face::heading, Face::label}), palette::red_ink});
    row = padded(row, 0, (row.height() - 46) / 2);
    const std::array<Figure, 2> feats{
        {{"Combo", record.best_combo > 0 ? view::compact(std::int64_t{record.best_combo}) : "–"},
         {"Litres", record.most_litres > 0 ? view::compact(record.most_litres) : "–"}}};
    draw_figures(ui, cut_right(row, feats_width), feats);
    std::vector<Figure> bests;
    for (const sim::ModeRef job : jobs) {
        const sim::ModeRow& mode = (*context.content)[job];
        const Figure best = best_in(context.records.of_job(mode.id, site.id), mode);
        const std::string caption = ui.fonts().shortened(mode.name, Face::small, row.width() / jobs_a_page - 4);
        bests.push_back({caption, best.value.empty() ? "–" : best.value, best.assisted});
    }
    draw_figures(ui, row, bests);
}

} // namespace

int site_ledger_pages(const sim::Content& content) {
    return static_cast<int>(pages_for(content.sites.size(), sites_a_page) *
                            pages_for(modes_on_sites(content).size(), jobs_a_page));
}

void draw_site_ledger(Context& context, Rect area, int page) {
    const sim::Content& content = *context.content;
    draw_totals(context.ui, area, context.records.job_totals);
    const std::vector<sim::ModeRef> jobs = modes_on_sites(content);
    const std::size_t pages_of_sites = pages_for(content.sites.size(), sites_a_page);
    const double height = std::floor(area.height() / sites_a_page);
    for (const sim::SiteRow& site : page_of(content.sites, page % pages_of_sites, sites_a_page)) {
        draw_site(context, cut_top(area, height - 1), site, page_of(jobs, page / pages_of_sites, jobs_a_page));
        context.ui.painter().fill(cut_top(area, 1), palette::faint_ink.faded(0.4));
    }
}

} // namespace meatslicer::app
