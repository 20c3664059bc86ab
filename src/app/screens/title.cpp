#include "app/screens/common.hpp"

#include "app/modes/mode_screens.hpp"
#include "meatslicer/sim/queries.hpp"
#include "question.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace meatslicer::app {
namespace {

constexpr double seconds_before_demo = 25;
/// Under the button that starts a run. The mode screen's tabs reach the rest.
constexpr std::size_t modes_listed = 4;
constexpr view::SliderRange dial_range{-10, 10, 1};
constexpr Rect together_box{440, 562, 622, 598};
constexpr std::string_view dial_id = "Pressure dial";

std::string_view dial_temper(const sim::DialAnchor& tuning) {
    if (tuning.rise <= 0) {
        return "Mercy. Clean rooms add no pressure, and every hit eases it.";
    }
    return tuning.relief > 0 ? "Clean rooms raise pressure and score. Getting hurt lowers pressure."
                             : "Ratchet. Pressure only climbs, and so does the pay.";
}

/// All the modes that have sites go by the name of the first, which comes last.
std::vector<sim::ModeRef> modes_under(const sim::Content& content, sim::ModeRef started_by_enter) {
    const std::vector<sim::ModeRef> jobs = modes_on_sites(content);
    std::vector<sim::ModeRef> modes = modes_on_floors(content);
    std::erase(modes, started_by_enter);
    modes.resize(std::min(modes.size(), modes_listed - 1));
    if (!jobs.empty()) {
        modes.push_back(jobs.front());
    }
    return modes;
}

std::string note_on_jobs(const Context& context) {
    for (const storage::RunSummary& run : context.suspended) {
        if (run.job) {
            return name_for<sim::ModeRow>(*context.content, run.mode) + " is waiting";
        }
    }
    return fmt::format("{} jobs, and everything breaks", modes_on_sites(*context.content).size());
}

class Title final : public Screen {
public:
    std::string_view name() const override { return "title"; }

    Transition frame(Context& context) override {
        Ui& ui = context.ui;
        const platform::FrameInput& input = ui.input();
        // Nothing lies beside the buttons that start a run, so there left and right turn the dial.
        const bool turning = on_start_ && input.menu.left != input.menu.right;
        if (turning) {
            const double turned = context.settings.pressure_dial + (input.menu.left ? -1 : 1);
            context.settings.pressure_dial = static_cast<int>(std::clamp(turned, dial_range.low, dial_range.high));
            ui.play(MenuSound::slide);
        }
        menu_.begin(ui, !turning);

        draw_title_scene(ui, menu_.age());
        ui.picture("title/logo", {222, 96});
        const auto entrance = menu_.enter({-24, 0});
        Rect column{40, context.suspended.empty() ? 200.0 : 186.0, 372, 600};
        Transition next = offer_runs(context, column);
        if (Transition chosen = offer_screens(context, column)) {
            next = std::move(chosen);
        }
        const bool confirmed_dial = draw_dial(context, cut_top(column, 104, 3));
        const Rect last_row = cut_top(column, 30);
        const std::string& seed = context.next_run.seed;
        if (menu_.button(last_row, "Seed", {.note = seed.empty() ? "A fresh one each run" : seed})) {
            next = Transition::push(make_seed_entry());
        }
        // Start leads to where it lets a friend join.
        if (menu_.button(together_box, "Play together", {.pad = PadButton::start})) {
            next = Transition::push(make_mode_choice(context, context.next_run.mode));
        }
        draw_tags(context, {630, 522, 806, 598});
        draw_reference(context);

        const bool clicked_scene = input.clicked() && !menu_.pointer_is_over_a_control() &&
                                   input.pointer.x > column.right && view::whole_canvas.contains(input.pointer);
        if (confirmed_dial || clicked_scene) {
            ui.play(MenuSound::start_run);
            return start_run(context, context.next_run);
        }
        idle_ = input.presses.empty() && !input.pointer_moved && input.left_stick == Vec2{} ? idle_ + input.seconds : 0;
        if (idle_ > seconds_before_demo) {
            idle_ = 0;
            return start_attract_demo(context);
        }
        return next;
    }

private:
    Transition offer_runs(Context& context, Rect& column) {
        const sim::Content& content = *context.content;
        Transition next;
        const sim::ModeRef first = context.next_run.mode ? context.next_run.mode : sim::ModeRef{0};
        const sim::ModeRow& first_mode = content[first];
        const std::string start = "Initiate " + first_mode.name;
        // Enter starts the run that flags or a seed have asked for, whatever is suspended.
        const RunRequest& asked = context.next_run;
        const bool is_asked =
            asked.mode || asked.butcher || !asked.partners.empty() || !asked.seed.empty() || context.aids.practice();
        if (is_asked && (menu_.focus().empty() || std::exchange(seed_seen_, asked.seed) != asked.seed)) {
            menu_.set_focus(start);
        }
        if (!context.suspended.empty()) {
            next = offer_suspended(context, cut_top(column, 34, 3));
        }
        const bool has_run = context.suspended_in(first_mode.id) != nullptr;
        const bool is_scored = !has_run && first_mode.daily && daily_offer(context, true).scored;
        const std::string site = first_mode.has_sites() ? content.sites[std::max(asked.site.index, 0)].name : "";
        const std::string note = has_run ? "One is suspended" : is_scored ? "Scored" : site;
        if (menu_.button(cut_top(column, 46, 3), start, {.note = note, .sound = MenuSound::start_run})) {
            RunRequest request = asked;
            request.daily_try = is_scored ? DailyTry::spend : DailyTry::unasked;
            next = start_run(context, request);
        }
        on_start_ = menu_.focus() == start || (menu_.focus() == "Continue" && context.suspended.size() == 1);

        const double height = context.suspended.empty() ? 32 : 28;
        for (const sim::ModeRef ref : modes_under(content, first)) {
            const sim::ModeRow& mode = content[ref];
            if (menu_.button(cut_top(column, height, 3), mode.name, {.note = note_on(context, mode)})) {
                next = Transition::push(screens_of(mode).make_choice(context, mode.has_sites() ? sim::ModeRef{} : ref));
            }
        }
        return next;
    }

    Transition offer_suspended(Context& context, Rect row) {
        const std::size_t others = context.suspended.size() - 1;
        const Rect more = cut_right(row, others > 0 ? 44 : 0, others > 0 ? 3 : 0);
        const storage::RunSummary latest = context.suspended.front();
        // There is no room for both a job and its site, so the button for the jobs names the job.
        const std::string where =
            latest.job
                ? place_of(*context.content, latest)
                : fmt::format("{}, floor {}", name_for<sim::ModeRow>(*context.content, latest.mode), latest.floor);
        const bool continues =
            menu_.button(row, "Continue", {.key = Key::c, .note = where, .sound = MenuSound::start_run});
        if (others > 0 && menu_.button(more, fmt::format("+{}", others))) {
            return Transition::push(make_suspended_list(context));
        }
        return continues ? continue_run(context, latest.mode) : Transition{};
    }

    static std::string note_on(const Context& context, const sim::ModeRow& mode) {
        if (mode.has_sites()) {
            return note_on_jobs(context);
        }
        if (const storage::RunSummary* run = context.suspended_in(mode.id)) {
            return fmt::format("Resume on floor {}", run->floor);
        }
        if (mode.daily) {
            return context.records.tried_daily(today()) ? "Today's try is spent"
                   : daily_offer(context, true).scored  ? "One scored try today"
                                                        : "Practice only";
        }
        if (const std::string best = best_of(context, mode); !best.empty()) {
            return "Best " + best;
        }
        return mode.timed             ? "Ranked by time"
               : mode.final_floor > 0 ? fmt::format("{} floors and an ending", mode.final_floor)
                                      : "Endless";
    }

    Transition offer_screens(Context& context, Rect& column) {
        const Rect block = cut_top(column, 67, 3);
        Transition next;
        if (menu_.button(grid_cell(block, 2, 2, 0, 3), "Field Manual")) {
            next = Transition::push(make_manual(context, {}));
        }
        if (menu_.button(grid_cell(block, 2, 2, 1, 3), "Records")) {
            next = Transition::push(make_records(context));
        }
        if (menu_.button(grid_cell(block, 2, 2, 2, 3), "Options")) {
            next = Transition::push(make_options());
        }
        if (menu_.button(grid_cell(block, 2, 2, 3, 3), "Exit to Desktop", {.key = Key::x, .asks_twice = true})) {
            next = Transition::quit();
        }
        return next;
    }

    /// True if it was confirmed, which starts a run at this setting.
    bool draw_dial(Context& context, const Rect& box) {
        Ui& ui = context.ui;
        int& dial = context.settings.pressure_dial;
        const Menu::Touch touch = menu_.touch(dial_id, box, Menu::Sideways::kept);
        ui.panel(box, Surface::plate);
        menu_.highlight(box.inset(3), touch);
        Rect rest = padded(box, 12, 9);
        const Vec2 centre{box.left + 55, box.centre().y};
        rest.left += 100;

        Rect heading = cut_top(rest, 24);
        const Rect figure = cut_right(heading, 40);
        double setting = dial;
        menu_.track(cut_top(rest, 26, 3), touch, setting, dial_range);
        dial = static_cast<int>(setting);
        ui.text(heading, dial_id, {Face::label});
        ui.text(figure, view::with_sign(dial), {Face::heading, palette::brass, Align::right});
        ui.paragraph(rest, dial_temper(sim::dial_tuning(*context.content, dial)), {Face::small, palette::ash});

        const double share = (setting - dial_range.low) / (dial_range.high - dial_range.low);
        needle_ = core::lerp(needle_, share, std::min(1.0, 14 * ui.input().seconds));
        draw_gauge(ui, centre, needle_ + 0.006 * share * std::sin(menu_.age() * 31));
        return touch.pressed && menu_.input().menu.confirm;
    }

    void draw_tags(Context& context, Rect column) {
        Ui& ui = context.ui;
        bool& hd = context.settings.hd_remaster;
        const Rect tag = cut_bottom(column, 36, 4);
        const Menu::Touch touch = menu_.touch("HD Remaster", tag);
        const platform::Control shortcut = ui.in_hand(Key::h, PadButton::y);
        if (touch.pressed || menu_.input().pressed(shortcut)) {
            hd = !hd;
            ui.play(MenuSound::toggle);
        }
        ui.panel(tag, Surface::tag);
        ui.outline(tag.inset(-2), palette::alarm.faded(touch.glow), 2);
        Rect inside = padded(tag, 10);
        inside.left = ui.controls({inside.left, tag.centre().y}, std::array{shortcut}) + 6;
        ui.text(cut_right(inside, 28), hd ? "On" : "Off",
                {Face::label, hd ? palette::green_ink : palette::red_ink, Align::right});
        ui.text(inside, "HD Remaster", {Face::label, palette::ink});

        if (const std::string best = best_of(context, context.content->modes.front()); !best.empty()) {
            const std::string words = "Best cut " + best;
            column.left = std::min(column.left, column.right - ui.fonts().width(words, Face::label) - 36);
            ui.sign(column, words, Surface::white_enamel);
        }
    }

    static void draw_reference(Context& context) {
        Ui& ui = context.ui;
        const Rect strip{0, 610, core::canvas_size.x, core::canvas_size.y};
        ui.painter().fill(strip, palette::night.faded(0.75));
        std::vector<view::Hint> hints;
        if (ui.on_pad()) {
            hints = {{{}, "Left stick: move"}, {{}, "Right stick: aim"}};
        } else {
            hints = {{bound_to(context, walking_actions), "Move"}};
        }
        for (const Action action : {Action::fire, Action::dash, Action::swap, Action::use, Action::pause}) {
            hints.push_back({bound_to(context, action), std::string(title_of(action))});
        }
        ui.hints(padded(strip, 8), hints);
    }

    Menu menu_;
    std::string seed_seen_;
    bool on_start_ = true;
    double needle_ = 0;
    double idle_ = 0;
};

} // namespace

ScreenPtr make_title(Context&) {
    return std::make_unique<Title>();
}

} // namespace meatslicer::app
