#include "app/screens/run_entry.hpp"

#include "app/modes/mode_screens.hpp"
#include "app/screens/holdings.hpp"
#include "meatslicer/view/actors/actors.hpp"
#include "meatslicer/view/ui/player_marks.hpp"
#include "meatslicer/words/blame.hpp"

#include <algorithm>

namespace meatslicer::app {
namespace {

using storage::RunSummary;

struct Column {
    std::string_view title;
    std::string_view title_for_job;
    double width;
    Align align = Align::left;
};
constexpr std::array<Column, 7> columns{{{"Butcher", "Job", 196},
                                         {"Build", "Site", 204},
                                         {"Floor", "", 38, Align::right},
                                         {"Time", "Time", 56, Align::right},
                                         {"Score", "Result", 62, Align::right},
                                         {"Rank", "", 38, Align::centre},
                                         {"Fate", "Outcome", 144}}};
constexpr double row_margin = 8;
constexpr double column_gap = 9;
constexpr double small_icon = 23;

std::array<Rect, columns.size()> cells_of(Rect row) {
    row = padded(row, row_margin);
    std::array<Rect, columns.size()> cells;
    for (std::size_t index = 0; index < columns.size(); ++index) {
        cells[index] = cut_left(row, columns[index].width, column_gap);
    }
    return cells;
}

std::string_view outcome_of_job(const sim::Content& content, const RunSummary& run) {
    if (run.end == storage::RunEnd::abandoned || run.end == storage::RunEnd::unfinished) {
        return run.end == storage::RunEnd::abandoned ? "Walked out" : "Unfinished";
    }
    // Without its mode, any other has the plain words.
    const sim::ModeRow& mode = content.modes[std::max(content.find<sim::ModeRow>(run.mode).index, 0)];
    return screens_of(mode).outcome_of(mode, run.end == storage::RunEnd::won);
}

std::string fate_of(const sim::Content& content, const RunSummary& run) {
    switch (run.end) {
    case storage::RunEnd::died:
        if (const std::optional<storage::FatalBlow>& blow = run.fatal_blow) {
            return view::as_words(words::describe_killer(content, run.killed_by, blow->how, blow->elite));
        }
        return "Butchered";
    case storage::RunEnd::won: return "Won";
    case storage::RunEnd::abandoned: return "Abandoned";
    case storage::RunEnd::unfinished: break;
    }
    return "Unfinished";
}

/// The weapon, and as many items as fit: the rarest, and of those the highest.
void draw_highlights(Ui& ui, const sim::Content& content, Rect cell, const storage::RunBuild& build,
                     platform::Color color) {
    view::draw_icon(ui, cut_left(cell, 48, 4), "weapon/" + build.weapon);
    std::vector<storage::HeldRow> items = build.items;
    std::ranges::stable_sort(items, std::greater{}, [&content](const storage::HeldRow& item) {
        const sim::ItemRef row = content.find<sim::ItemRow>(item.id);
        return std::pair{row ? content[row].band : sim::Band::common, item.count};
    });
    const auto room = static_cast<std::size_t>(cell.width() / small_icon);
    const std::size_t shown = items.size() > room ? room - 1 : items.size();
    for (std::size_t index = 0; index < shown; ++index) {
        view::draw_icon(ui, cut_left(cell, small_icon), "item/" + items[index].id);
    }
    if (shown < items.size()) {
        ui.outside_text(padded(cell, 3), fmt::format("+{}", items.size() - shown), {Face::strong, color});
    }
}

/// Everyone who took part, the first player included.
std::vector<storage::Partner> party_of(const RunSummary& run) {
    std::vector<storage::Partner> party{{run.butcher, run.level, run.build}};
    party.insert(party.end(), run.partners.begin(), run.partners.begin() + (run.players() - 1));
    return party;
}

std::string name_of_party(const sim::Content& content, const RunSummary& run) {
    return run.players() > 1 ? fmt::format("Party of {}", run.players())
                             : name_for<sim::ButcherRow>(content, run.butcher);
}

void draw_portrait(Ui& ui, const sim::Content& content, const std::string& id, const Rect& box) {
    const sim::ButcherRef butcher = content.find<sim::ButcherRow>(id);
    ui.picture_within(view::portrait_of(ui.sprites(), content[butcher ? butcher : sim::ButcherRef{0}]), box);
}

/// Each one's face and mark, in place of the highlights of a build.
void draw_faces(Ui& ui, const sim::Content& content, Rect cell, const RunSummary& run) {
    for (int player = 0; player < run.players(); ++player) {
        const Rect frame = cut_left(cell, cell.height(), 17);
        ui.panel(frame, Surface::well);
        draw_portrait(ui, content, player == 0 ? run.butcher : run.partners[player - 1].butcher, frame.inset(1));
        view::draw_player_mark(ui, player, {frame.right + 3, frame.bottom - 8}, 13);
    }
}

/// Side by side.
void draw_builds(Ui& ui, const sim::Content& content, const Rect& area, const RunSummary& run) {
    const std::vector<storage::Partner> party = party_of(run);
    for (int player = 0; player < run.players(); ++player) {
        const storage::Partner& one = party[player];
        Rect column = grid_cell(area, run.players(), 1, player, 10);
        Rect title = cut_top(column, 20, 2);
        ui.painter().fill(title, palette::faint_ink.faded(0.14));
        title = padded(title, 3);
        view::draw_player_mark(ui, player, cut_left(title, 16, 5).centre(), 14);
        const std::string level = fmt::format("Level {}", view::compact(std::int64_t{one.level}));
        ui.text(cut_right(title, ui.fonts().width(level, Face::small), 4), level, {Face::small, palette::ink});
        ui.outside_text(title, name_for<sim::ButcherRow>(content, one.butcher), {Face::label, palette::ink});
        if (one.build) {
            print_holdings(ui, column, holdings_of(*one.build, content).all());
        } else {
            ui.text(cut_top(column, 30), "The build was not kept.", {Face::body, palette::faint_ink});
        }
    }
}

std::string things_broken(const storage::JobSheet& job) {
    return fmt::format("{} of {}", view::compact(std::int64_t{job.broken}), view::compact(std::int64_t{job.things}));
}

/// The day, and what the run is marked with.
std::string small_print(const RunSummary& run, const RowStyle& style) {
    const std::string marks = style.best ? (run.flags.assisted ? "Best, assisted" : "Best") : marks_of(run.flags);
    return run.date.substr(0, 10) + (marks.empty() ? "" : " · " + marks);
}

/// A run goes on for a moment after the whistle.
int ticks_of_job(const RunSummary& run) {
    return run.won_at > 0 ? run.won_at : run.ticks;
}

void draw_job_row(Ui& ui, const sim::Content& content, const Rect& row, const RunSummary& run, const RowStyle& style) {
    const platform::Color ink = style.focused ? palette::bone : palette::ink;
    const platform::Color faint = style.focused ? palette::bone : palette::faint_ink;
    auto [job, site, floor, time, score, rank, fate] = cells_of(padded(row, 0, 2));
    ui.outside_text(cut_top(job, 18), name_for<sim::ModeRow>(content, run.mode), {Face::label, ink});
    ui.outside_text(job, small_print(run, style), {Face::small, faint});
    site.right = floor.right;
    ui.outside_text(cut_top(site, 18), place_of(content, run), {Face::label, ink});
    ui.outside_text(site, things_broken(*run.job) + " things broken", {Face::small, faint});
    ui.outside_text(time, view::clock_time(ticks_of_job(run) * sim::dt), {Face::body, ink, Align::right});
    const std::string result = !run.timed ? score_of(content, run) : run.won_at > 0 ? view::race_time(run.won_at) : "–";
    ui.outside_text(score, result,
                    {ui.fitting_face(result, score.width(), {Face::strong, Face::small}), ink, Align::right});
    ui.outside_text(fate, outcome_of_job(content, run), {Face::body, ink});
}

void draw_job_details(Ui& ui, const sim::Content& content, Rect box, const RunSummary& run) {
    const storage::JobSheet& job = *run.job;
    const std::string marks = marks_of(run.flags);
    ui.outside_text(cut_top(box, 18),
                    fmt::format("{} · {}{}", name_for<sim::ModeRow>(content, run.mode), place_of(content, run),
                                marks.empty() ? "" : " · " + marks),
                    {Face::strong, palette::ink});
    ui.outside_text(cut_top(box, 16, 16), "Seed " + run.seed, {Face::receipt, palette::ink});
    const std::array<Figure, 4> figures{{{"TIME", view::race_time(ticks_of_job(run))},
                                         {"BROKEN", things_broken(job)},
                                         {"LITRES SPILT", view::compact(job.litres)},
                                         {"BEST COMBO", view::compact(std::int64_t{job.best_combo})}}};
    draw_figures(ui, cut_top(box, 48), figures);
}

} // namespace

void draw_column_titles(Ui& ui, Rect row, const RunSummary& run) {
    const auto cells = cells_of(row);
    for (std::size_t index = 0; index < columns.size(); ++index) {
        const Column& column = columns[index];
        ui.text(cells[index], run.job ? column.title_for_job : column.title,
                {Face::label, palette::red_ink, column.align});
    }
}

void draw_run_row(Context& context, Rect row, const RunSummary& run, const RowStyle& style) {
    Ui& ui = context.ui;
    const sim::Content& content = *context.content;
    if (run.job) {
        draw_job_row(ui, content, row, run, style);
        return;
    }
    const platform::Color ink = style.focused ? palette::bone : palette::ink;
    const platform::Color faint = style.focused ? palette::bone : palette::faint_ink;
    auto [who, build, floor, time, score, rank, fate] = cells_of(padded(row, 0, 2));

    Rect name = cut_top(who, 18);
    const std::string butcher = name_of_party(content, run);
    ui.outside_text(cut_left(name, std::min(name.width(), ui.fonts().width(butcher, Face::label)), 6), butcher,
                    {Face::label, ink});
    ui.outside_text(name, name_for<sim::ModeRow>(content, run.mode), {Face::small, ink});
    ui.outside_text(who, small_print(run, style), {Face::small, faint});
    if (run.players() > 1) {
        draw_faces(ui, content, build, run);
    } else if (run.build) {
        draw_highlights(ui, content, build, *run.build, ink);
    } else {
        ui.text(build, "Not kept", {Face::small, faint});
    }
    ui.outside_text(floor, fmt::to_string(run.floor), {Face::body, ink, Align::right});
    ui.outside_text(time, view::clock_time(run.ticks * sim::dt), {Face::body, ink, Align::right});
    ui.outside_text(score, view::compact(run.score), {Face::strong, ink, Align::right});
    ui.outside_text(rank, run.rank, {Face::heading, style.focused ? ink : palette::red_ink, Align::centre});

    const std::string ending = fate_of(content, run);
    std::string_view rest = ending;
    if (const auto lines = ui.fonts().wrap(ending, Face::body, fate.width()); lines.size() > 1) {
        ui.text(cut_top(fate, fate.height() / 2), lines[0], {Face::body, ink});
        rest.remove_prefix(static_cast<std::size_t>(lines[1].data() - ending.data()));
    }
    ui.outside_text(fate, rest, {Face::body, ink});
}

void draw_run_details(Context& context, Rect box, const RunSummary& run) {
    Ui& ui = context.ui;
    const sim::Content& content = *context.content;
    ui.painter().fill(cut_top(box, 2, 4), palette::red_ink);
    const std::string marks = marks_of(run.flags);
    const std::string facts =
        fmt::format("{}{} · {} kills · dial {}{}", name_of_party(content, run),
                    run.players() > 1 ? "" : fmt::format(" · level {}", run.level), view::grouped(run.kills),
                    view::with_sign(run.dial), marks.empty() ? "" : " · " + marks);
    if (run.players() > 1 && !run.job) {
        Rect row = cut_top(box, 18, 2);
        ui.outside_text(cut_right(row, 240, 8), "Seed " + run.seed, {Face::receipt, palette::ink, Align::right});
        ui.outside_text(row, facts, {Face::strong, palette::ink});
        draw_builds(ui, content, box, run);
        return;
    }
    const Rect frame = cut_left(box, box.height(), 12);
    ui.panel(frame, Surface::well);
    draw_portrait(ui, content, run.butcher, frame.inset(3));
    if (run.job) {
        draw_job_details(ui, content, box, run);
        return;
    }
    ui.outside_text(cut_top(box, 18), facts, {Face::strong, palette::ink});
    ui.outside_text(cut_top(box, 16, 4), "Seed " + run.seed, {Face::receipt, palette::ink});
    if (run.build) {
        print_holdings(ui, box, holdings_of(*run.build, content).all());
    } else {
        ui.text(cut_top(box, 30), "The ledger did not keep this run's build.", {Face::body, palette::faint_ink});
    }
}

} // namespace meatslicer::app
