#include "app/screens/common.hpp"

#include "app/modes/mode_screens.hpp"
#include "meatslicer/sim/party.hpp"
#include "meatslicer/sim/queries.hpp"
#include "meatslicer/sim/report.hpp"
#include "meatslicer/view/actors/actors.hpp"
#include "meatslicer/view/ui/player_marks.hpp"

#include <algorithm>
#include <span>
#include <string>

namespace meatslicer::app {
namespace {

/// Long enough for a hand to come off the trigger.
constexpr double guard_seconds = 1;
constexpr double seconds_an_ending = 10;

/// The butchers of those present who have an ending, each once. None in a mode without extras.
std::vector<sim::ButcherRef> butchers_told_of(const RunSession& run) {
    std::vector<sim::ButcherRef> butchers;
    for (const sim::Player& player : run.world().players) {
        const sim::ButcherRef butcher = sim::butcher_of(run.world(), player);
        if (sim::mode_of(run.world(), run.content()).has_extras && !player.away &&
            !run.content()[butcher].ending.empty() && std::ranges::count(butchers, butcher) == 0) {
            butchers.push_back(butcher);
        }
    }
    return butchers;
}

/// Calls `draw` with a cell of `area`, two to a row, for each who is present.
template <class Draw>
void for_each_winner(const RunSession& run, const Rect& area, Draw draw) {
    const int winners = sim::party_size(run.world());
    int place = 0;
    for (const sim::Player& player : run.world().players) {
        if (!player.away) {
            draw(player.index, run.content()[sim::butcher_of(run.world(), player)],
                 grid_cell(area, std::min(winners, 2), (winners + 1) / 2, place++, 2));
        }
    }
}

void draw_portraits(Ui& ui, const RunSession& run, const Rect& frame) {
    for_each_winner(run, frame, [&](int, const sim::ButcherRow& butcher, const Rect& cell) {
        ui.picture_within(view::portrait_of(ui.sprites(), butcher), cell);
    });
}

/// While an ending is being told, the others' names are fainter.
void draw_names(Ui& ui, const RunSession& run, Rect area, const sim::ButcherRow* told_of) {
    constexpr double medal_room = 64;
    const bool is_party = sim::party_size(run.world()) > 1;
    area.right -= is_party ? medal_room : 0;
    for_each_winner(run, area, [&](int player, const sim::ButcherRow& butcher, Rect cell) {
        if (!is_party) {
            ui.text(cell, butcher.name, {Face::title, palette::red_ink});
            return;
        }
        view::draw_player_mark(ui, player, cut_left(cell, 18, 6).centre(), 16);
        ui.outside_text(cell, butcher.name,
                        {ui.fitting_face(butcher.name, cell.width(), {Face::heading, Face::label}),
                         told_of == nullptr || told_of == &butcher ? palette::red_ink : palette::faint_ink});
    });
}

class Victory final : public Screen {
public:
    explicit Victory(const RunSession& run) : told_of_(butchers_told_of(run)) {}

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
        const bool has_ending = !told_of_.empty();
        menu_.begin(ui, menu_.age() >= guard_seconds);
        take_turns();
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
            run.choose(sim::Choice::overtime, sim::first_present(world).index);
        } else if (retires) {
            run.choose(sim::Choice::retire, sim::first_present(world).index);
        }
        return run.world().phase != sim::Phase::victory ? Transition::pop() : Transition{};
    }

private:
    /// A party's endings are told one after another, and round again.
    void take_turns() {
        if (told_of_.size() > 1 && (menu_.age() - turn_began_ >= seconds_an_ending || menu_.input().menu.next_tab)) {
            turn_ = (turn_ + 1) % told_of_.size();
            turn_began_ = menu_.age();
        }
    }

    /// Each line comes once there has been time to read the one before.
    void tell_ending(Ui& ui, std::span<const std::string> lines, Rect area) const {
        constexpr double seconds_a_line = 1.6;
        double due = turn_began_ + 0.6;
        if (told_of_.size() > 1) {
            Rect turns = padded(cut_right(area, 84), 0, 18);
            ui.text(cut_top(turns, 20), fmt::format("Ending {} of {}", turn_ + 1, told_of_.size()),
                    {Face::small, palette::faint_ink, Align::right});
            ui.hints(turns, std::array{view::Hint{{ui.in_hand(Key::tab, PadButton::right_shoulder)}, "Next"}},
                     Align::right, palette::faint_ink);
        }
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
        const sim::ButcherRow* told_of = told_of_.empty() ? nullptr : &content[told_of_[turn_]];
        ui.panel(box, Surface::paper);
        ui.picture("ui/figure/medal", {box.right - 58, box.top + 52});
        Rect rest = box.inset(28);
        if (told_of != nullptr) {
            tell_ending(ui, told_of->ending, view::cut_bottom(rest, 78, 10));
        }
        const bool has_scene = told_of != nullptr && ui.sprites().find(view::ending_scene_of(*told_of));
        const Rect frame = has_scene ? cut_left(rest, 332, 24) : padded(cut_left(rest, 196, 24), 0, 14);
        ui.panel(frame, Surface::red_enamel);
        if (has_scene) {
            ui.picture_within(view::ending_scene_of(*told_of), frame.inset(6));
        } else {
            draw_portraits(ui, run, frame.inset(6));
        }

        ui.text(cut_top(rest, 22),
                fmt::format("{} of the month{}", sim::party_size(world) > 1 ? "Employees" : "Employee",
                            run.flags().assisted ? " (assisted)" : ""),
                {Face::label, palette::faint_ink});
        draw_names(ui, run, cut_top(rest, 48, sim::party_size(world) > 2 ? 6 : 0), told_of);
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
    std::vector<sim::ButcherRef> told_of_;
    std::size_t turn_ = 0;
    double turn_began_ = 0;
};

} // namespace

ScreenPtr make_victory(Context& context) {
    return std::make_unique<Victory>(*context.run);
}

} // namespace meatslicer::app
