// The pause on a site: the goal, how it stands, the plan and the tools.
#include "app/modes/day_shift/screens.hpp"
#include "app/modes/day_shift/site_picture.hpp"
#include "app/modes/day_shift/tool_table.hpp"
#include "app/screens/pause_menu.hpp"
#include "app/screens/stat_sheet.hpp"

namespace meatslicer::app {
namespace day_shift {
namespace {

constexpr double tools_height = 222;

class JobPause final : public Screen {
public:
    explicit JobPause(const RunSession& run) : picture_(run.world(), run.content()) {}

    std::string_view name() const override { return "pause"; }
    bool rests() const override { return true; }

    Transition frame(Context& context) override {
        const auto entrance = buttons_.begin(context);
        const auto start_again = [](Context& shared) { return restart_run(shared, Seed::fresh); };
        const view::ButtonStyle style{
            .key = Key::r, .note = "Ends this one", .asks_twice = true, .sound = MenuSound::start_run};
        const PauseMenu::Move move = buttons_.work(context, {"Start again", style, start_again});
        draw_tally(context);
        draw_job(context);
        draw_hints(context);
        return move ? move(context) : Transition{};
    }

private:
    static void draw_tally(Context& context) {
        Ui& ui = context.ui;
        const sim::World& world = context.run->world();
        const sim::Content& content = context.run->content();
        const Wreckage& wreckage = state_of(world).wreckage;
        const sim::ModeRow& mode = sim::mode_of(world, content);
        const std::string best = best_in(context.records.of_job(mode.id, site_of(world, content).id), mode).value;
        ui.panel(PauseMenu::small_sheet, Surface::paper);
        Rect rest = padded(PauseMenu::small_sheet, 20, 13);
        ui.text(cut_top(rest, 28, 2), "So far", {Face::heading, palette::red_ink});
        const std::array<words::StatLine, 6> lines{
            {{"Things broken", fmt::format("{} of {}", wreckage.broken, wreckage.things)},
             {"Their price", view::pounds(total_of(wreckage.bill, content))},
             {"Eaten by the vacuum", view::pounds(wreckage.eaten)},
             {"Litres spilt", litres_in_words(wreckage.litres)},
             {"Best combo", view::grouped(wreckage.best_combo)},
             {"Your best here", best.empty() ? "–" : best}}};
        print_stats(ui, rest, lines, 1);
    }

    void draw_job(Context& context) const {
        Ui& ui = context.ui;
        const sim::World& world = context.run->world();
        const sim::Content& content = context.run->content();
        const Job job = job_of(world, content);
        ui.panel(PauseMenu::large_sheet, Surface::steel);
        Rect rest = padded(PauseMenu::large_sheet, 19, 16);
        const Rect tools = cut_bottom(rest, tools_height, 6);
        ui.panel(tools, Surface::paper);
        draw_tool_table(context, content, padded(tools, 18, 13), state_of(world).worker.tool);

        Rect heading = cut_top(rest, 28);
        const std::string marks = marks_of(context.run->flags());
        ui.text(cut_right(heading, ui.fonts().width(marks, Face::small), 8), marks, {Face::small, palette::ash});
        ui.outside_text(heading,
                        fmt::format("{} · {}", sim::mode_of(world, content).name, site_of(world, content).name),
                        {Face::heading});
        ui.paragraph(cut_top(rest, 36, 4), goal_of(content, job), {Face::body, palette::ash}, palette::brass);
        draw_standing(ui, cut_left(rest, 130, 8), standing_of(world, content));
        picture_.draw_plan(ui, rest, job);
    }

    static void draw_standing(Ui& ui, const Rect& column, const std::vector<Figure>& figures) {
        const int count = static_cast<int>(figures.size());
        for (int index = 0; index < count; ++index) {
            const Rect cell = grid_cell(column, 1, count, index, 4);
            ui.panel(cell, Surface::well);
            Rect rest = Rect::around(cell.centre(), {cell.width() / 2 - 5, 20});
            const std::string& value = figures[index].value;
            ui.text(cut_top(rest, 14), figures[index].caption, {Face::small, palette::ash, Align::centre});
            ui.outside_text(rest, value,
                            {ui.fitting_face(value, rest.width(), {Face::heading, Face::label, Face::small}),
                             palette::brass, Align::centre});
        }
    }

    static void draw_hints(Context& context) {
        std::vector<view::Hint> hints{{bound_in_menus(context, Action::pause), "Resume"},
                                      {bound_to(context, cycling_actions), "Tools in play"}};
        PauseMenu::add_key_hints(context, hints);
        context.ui.hints(PauseMenu::hints_row, hints);
    }

    PauseMenu buttons_;
    SitePicture picture_;
};

} // namespace
} // namespace day_shift

ScreenPtr DayShiftScreens::make_pause(const Context& context) const {
    return std::make_unique<day_shift::JobPause>(*context.run);
}

} // namespace meatslicer::app
