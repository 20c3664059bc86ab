#include "app/screens/common.hpp"

#include "app/modes/mode_screens.hpp"
#include "meatslicer/sim/queries.hpp"
#include "meatslicer/sim/report.hpp"
#include "meatslicer/view/actors/actors.hpp"

#include <span>
#include <string>

namespace meatslicer::app {
namespace {

/// Long enough for a hand to come off the trigger.
constexpr double guard_seconds = 1;

/// Empty in a mode without extras.
std::span<const std::string> ending_of(const RunSession& run) {
    const bool is_told = sim::mode_of(run.world(), run.content()).has_extras;
    return is_told ? run.content()[run.world().setup.butcher].ending : std::span<const std::string>{};
}

class Victory final : public Screen {
public:
    std::string_view name() const override { return "victory"; }

    Transition frame(Context& context) override {
        Ui& ui = context.ui;
        RunSession& run = *context.run;
        run.advance();
        run.draw(HudShown::no);
        const sim::World& world = run.world();
        if (world.phase != sim::Phase::victory) {
            return Transition::pop();
        }
        const sim::ModeRow& mode = sim::mode_of(world, run.content());
        const bool has_ending = !ending_of(run).empty();
        menu_.begin(ui, menu_.age() >= guard_seconds);
        ui.dim(0.7 * view::eased(menu_.age(), 0.6));
        {
            const auto entrance = menu_.enter({0, -30});
            ui.text(view::moved({20, 36, 940, 124}, {0, has_ending ? -22.0 : 0}), screens_of(mode).victory_title(),
                    {Face::banner, palette::brass, Align::centre, true});
        }
        {
            const auto entrance = menu_.enter({0, 30}, 0.3);
            draw_certificate(ui, run, has_ending ? Rect{56, 108, 904, 484} : Rect{130, 140, 830, 430});
        }

        const auto entrance = menu_.enter({0, 14}, guard_seconds - 0.2);
        const Rect row = view::moved(mode.has_overtime ? Rect{130, 450, 830, 540} : Rect{305, 450, 655, 540},
                                     {0, has_ending ? 52.0 : 0});
        const int offers = mode.has_overtime ? 2 : 1;
        const auto offer = [&](int place, std::string_view label, std::string_view meaning) {
            Rect box = grid_cell(row, offers, 1, place, 20);
            const bool pressed = menu_.button(cut_top(box, 46, 8), label);
            ui.paragraph(padded(box, 16), meaning, {Face::body, palette::bone, Align::left, true});
            return pressed;
        };
        const bool retires = offer(0, "Clock out", "End the run here and collect the receipt.");
        if (mode.has_overtime &&
            offer(1, "Work Overtime",
                  "The win stands. Go on down for score, against enemies that toughen with every floor.")) {
            run.choose(sim::Choice::overtime);
        } else if (retires) {
            run.choose(sim::Choice::retire);
        }
        return run.world().phase != sim::Phase::victory ? Transition::pop() : Transition{};
    }

private:
    /// Each line comes once there has been time to read the one before.
    void tell_ending(Ui& ui, std::span<const std::string> lines, Rect area) const {
        constexpr double seconds_a_line = 1.6;
        double due = 0.6;
        for (const std::string& line : lines) {
            const auto arriving = ui.painter().fade(view::eased(menu_.age() - due, 0.5));
            const Rect row = cut_top(area, 26);
            ui.outside_text(
                row, line,
                {ui.fitting_face(line, row.width(), {Face::receipt, Face::body}), palette::ink, Align::centre});
            due += seconds_a_line;
        }
    }

    void draw_certificate(Ui& ui, const RunSession& run, const Rect& box) const {
        const sim::World& world = run.world();
        const sim::Content& content = run.content();
        const sim::ButcherRow& butcher = content[world.setup.butcher];
        ui.panel(box, Surface::paper);
        ui.picture("ui/figure/medal", {box.right - 58, box.top + 52});
        Rect rest = box.inset(28);
        const std::span<const std::string> ending = ending_of(run);
        if (!ending.empty()) {
            tell_ending(ui, ending, view::cut_bottom(rest, 78, 10));
        }
        const std::string scene = view::ending_scene_of(butcher);
        const bool has_scene = !ending.empty() && ui.sprites().find(scene);
        const Rect frame = has_scene ? cut_left(rest, 332, 24) : padded(cut_left(rest, 196, 24), 0, 14);
        ui.panel(frame, Surface::red_enamel);
        ui.picture_within(has_scene ? scene : view::portrait_of(ui.sprites(), butcher), frame.inset(6));

        ui.text(cut_top(rest, 22), run.flags().assisted ? "Employee of the month (assisted)" : "Employee of the month",
                {Face::label, palette::faint_ink});
        ui.text(cut_top(rest, 48), butcher.name, {Face::title, palette::red_ink});
        const std::string& boss = content[sim::boss_of_floor(world, content, world.floor)].name;
        ui.paragraph(
            cut_top(rest, 38, 4),
            fmt::format("For clearing {} floors and relieving {} of his duties, and of much else.", world.floor, boss),
            {Face::body, palette::ink});
        const std::array<Figure, 4> figures{{{"TIME", view::race_time(world.won_at)},
                                             {"KILLS", view::compact(world.log.kills)},
                                             {"SCORE", view::compact(world.score)},
                                             {"RANK", std::string(1, sim::rank(world.log))}}};
        draw_figures(ui, cut_top(rest, 48, 12), figures);
        ui.stamp(rest.centre(), run.is_new_best() ? "New best cut" : "Paid in full", Face::heading, palette::green_ink);
    }

    Menu menu_;
};

} // namespace

ScreenPtr make_victory(Context&) {
    return std::make_unique<Victory>();
}

} // namespace meatslicer::app
