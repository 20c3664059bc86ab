// The end of a job: its document, the evidence, and the ways on.
#include "app/modes/day_shift/job_paper.hpp"
#include "app/modes/day_shift/screens.hpp"
#include "app/modes/day_shift/site_picture.hpp"
#include "app/screens/till.hpp"
#include "view/modes/day_shift/hud/incident_report.hpp"

#include <cmath>

namespace meatslicer::app {
namespace day_shift {
namespace {

constexpr Rect side{524, 8, 944, 630};
constexpr double button_height = 34;
constexpr double button_gap = 4;
constexpr double longest_incident = 340;
/// How many reports peep out from under the top one, and by how much.
constexpr int most_beneath = 3;
constexpr Vec2 pile_step{14, 5};

std::vector<view::IncidentReport> incident_reports(const RunSession& run) {
    std::vector<view::IncidentReport> reports;
    const std::vector<Incident>& incidents = state_of(run.world()).office.incidents;
    for (const Incident& incident : incidents) {
        reports.emplace_back(run.content(), incident.bill,
                             fmt::format("No. {} of {}", reports.size() + 1, incidents.size()), longest_incident);
    }
    return reports;
}

class JobEnding final : public Screen {
public:
    explicit JobEnding(const Context& context)
        : paper_(context), picture_(context.run->world(), context.run->content()),
          incidents_(incident_reports(*context.run)) {}

    std::string_view name() const override { return "game_over"; }

    Transition frame(Context& context) override {
        Ui& ui = context.ui;
        RunSession& run = *context.run;
        run.advance();
        run.draw(HudShown::no);
        const double before = menu_.age();
        // Presses that were meant for the furniture must not skip the paper.
        const bool is_printed = before >= printing_seconds;
        menu_.begin(ui, is_printed);
        ui.dim(0.72 * view::eased(menu_.age(), 0.4));
        {
            const auto feeding = feed_paper(ui, before, menu_.age(), run.is_new_best());
            paper_.draw(ui, bill_part_, stamps_pressed(menu_.age()));
        }
        const auto entrance = menu_.enter({30, 0});
        Rect rest = side;
        draw_outcome(ui, run, cut_top(rest, 88));
        const Choice choice = offer_buttons(context, rest, is_printed);
        draw_evidence(ui, padded(rest, 0, 6));

        switch (choice) {
        case Choice::again: return restart_run(context, Seed::fresh);
        case Choice::elsewhere: return choose_another(context);
        case Choice::watch: return watch_run(context);
        case Choice::title: return leave_to_title(context);
        case Choice::none: break;
        }
        return {};
    }

private:
    enum class Choice { none, again, elsewhere, watch, title };

    static Transition choose_another(Context& context) {
        refresh_runs(context);
        const sim::ModeRef job = context.content->find<sim::ModeRow>(context.run->summary().mode);
        return Transition::push(screens_of(*context.run).make_choice(context, job));
    }

    static void draw_outcome(Ui& ui, const RunSession& run, const Rect& row) {
        const bool passed = run.world().won_at > 0;
        const std::string_view outcome = screens_of(run).outcome_of(sim::mode_of(run.world(), run.content()), passed);
        ui.text(row, outcome,
                {ui.fitting_face(outcome, row.width(), {Face::banner, Face::title}),
                 passed ? palette::brass : palette::alarm, Align::centre, true});
    }

    Choice offer_buttons(Context& context, Rect& area, bool is_printed) {
        const auto waiting = context.ui.painter().fade(is_printed ? 1 : 0.35);
        const Rect block = cut_bottom(area, 2 * button_height + button_gap, button_gap);
        const auto place = [&block](int index) { return grid_cell(block, 2, 2, index, button_gap); };
        Choice choice = Choice::none;
        if (menu_.button(cut_bottom(area, 46, button_gap), "Again",
                         {.key = Key::r, .note = "The same job and site", .sound = MenuSound::start_run})) {
            choice = Choice::again;
        }
        if (menu_.button(place(0), "Another site", {.key = Key::e, .pad = PadButton::x})) {
            choice = Choice::elsewhere;
        }
        if (menu_.button(place(1), "Watch the replay", {.key = Key::v, .pad = PadButton::y})) {
            choice = Choice::watch;
        }
        if (menu_.button(place(2), "Copy seed", {.key = Key::c})) {
            copy_seed(context, context.run->world().setup.seed);
        }
        if (menu_.back_button(place(3), "Main menu")) {
            choice = Choice::title;
        }
        turn_papers(area);
        return choice;
    }

    void turn_papers(Rect& area) {
        const int parts = paper_.bill_parts();
        const int reports = static_cast<int>(incidents_.size());
        const int buttons = (parts > 1 ? 1 : 0) + (reports > 1 ? 1 : 0);
        const Rect row = buttons > 0 ? cut_bottom(area, button_height) : Rect{};
        if (parts > 1 && menu_.button(grid_cell(row, buttons, 1, 0, button_gap), "More of the bill",
                                      {.key = Key::tab, .pad = PadButton::right_shoulder, .sound = MenuSound::page})) {
            bill_part_ = (bill_part_ + 1) % parts;
        }
        if (reports > 1 && menu_.button(grid_cell(row, buttons, 1, buttons - 1, button_gap), "Next report",
                                        {.key = Key::q, .pad = PadButton::left_shoulder, .sound = MenuSound::page})) {
            incident_ = (incident_ + 1) % reports;
        }
    }

    /// The pile of incident reports, or for want of any the site as it was left.
    void draw_evidence(Ui& ui, Rect area) const {
        if (incidents_.empty()) {
            constexpr double border = 10;
            constexpr double caption_height = 22;
            const double height = picture_.height_of_plan(area.width() - 2 * border) + 2 * border + caption_height;
            const Rect mount = padded(area, 0, std::max(0.0, std::floor((area.height() - height) / 2)));
            ui.panel(mount, Surface::tag);
            Rect rest = mount.inset(border);
            ui.text(cut_bottom(rest, caption_height), "Exhibit A: the premises, as left",
                    {Face::receipt, palette::ink, Align::centre});
            picture_.draw_plan(ui, rest, std::nullopt);
            return;
        }
        const view::IncidentReport& top = incidents_[incident_];
        const int beneath = std::min(most_beneath, static_cast<int>(incidents_.size()) - 1);
        const Vec2 size{view::IncidentReport::width, top.height()};
        const Vec2 exact = area.centre() - (size + pile_step * beneath) / 2;
        const Vec2 corner{std::round(exact.x), std::round(exact.y)};
        for (int depth = beneath; depth > 0; --depth) {
            ui.panel(view::moved(Rect::spanning(corner, corner + size), pile_step * depth), Surface::receipt,
                     platform::white.shaded(1 - 0.16 * depth));
        }
        top.draw(ui, corner);
    }

    Menu menu_;
    JobPaper paper_;
    SitePicture picture_;
    std::vector<view::IncidentReport> incidents_;
    int bill_part_ = 0;
    int incident_ = 0;
};

} // namespace
} // namespace day_shift

ScreenPtr DayShiftScreens::make_ending(const Context& context) const {
    return std::make_unique<day_shift::JobEnding>(context);
}

} // namespace meatslicer::app
