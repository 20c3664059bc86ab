// The large announcements. None stops play, and only one is up at a time.
#include "meatslicer/view/ui/wording.hpp"
#include "view/modes/day_shift/hud/site_frame.hpp"

#include <fmt/format.h>

namespace meatslicer::view::site_hud {
namespace {

constexpr double sign_seconds = 5.5;
constexpr double lesson_seconds = 14;
constexpr double snap_seconds = 2.4;
constexpr double client_seconds = 2.2;
constexpr double counted_seconds = 5;
/// Under the boss's bar, between the notes and the combo.
constexpr Rect banner_place{214, 98, 746, 176};

std::string goal_of(const SiteFrame& frame) {
    switch (frame.job) {
    case Job::shift: return "Work the stations until five. Breakages come out of your pay.";
    case Job::audit: return "Find the client's drawer, and destroy every folder in it.";
    case Job::clear_out: return "Break every last thing, as quickly as you can.";
    case Job::against_the_clock: break;
    }
    return fmt::format("You have {}. Break the dearest things that you can find.", clock_time(frame.rules.clock));
}

/// An emblem, with a title and one line beside it.
void draw_sign(const SiteFrame& frame, std::string_view emblem, std::string_view title, std::string_view line,
               Color colour) {
    constexpr double emblem_width = 48;
    constexpr double margin = 14;
    Ui& ui = frame.ui;
    const double words = std::max(ui.fonts().width(title, Face::title), ui.fonts().width(line, Face::body));
    const double width = std::min(banner_place.width(), words + emblem_width + 3 * margin);
    const Rect box = padded(banner_place, std::floor((banner_place.width() - width) / 2));
    const auto placed = frame.place(Part::sign, box, hud::Standing::news);
    frame.plate(box);
    Rect rest = padded(box, margin, 7);
    ui.picture(emblem, cut_left(rest, emblem_width, margin).centre());
    ui.outside_text(cut_bottom(rest, 20), line, frame.style(Face::body, palette::bone));
    ui.outside_text(rest, title,
                    frame.style(ui.fitting_face(title, rest.width(), {Face::title, Face::heading}), colour));
}

/// It goes with the first swing, since it would hide what is being hit.
void draw_opening(const SiteFrame& frame, double age) {
    const sim::day_shift::Worker& worker = frame.state.worker;
    const double swung = worker.swings - (worker.swing ? 1 - worker.swing->progress : 0);
    if (swung >= 1) {
        return;
    }
    const double shown = presence(age, sign_seconds) * (1 - swung);
    const auto faded = frame.ui.painter().fade(shown);
    const auto sliding = frame.ui.painter().shift({0, std::round(14 * (1 - shown))});
    draw_sign(frame, sign_of(frame.job), frame.site.name, goal_of(frame), palette::brass);
}

std::vector<Cue> lessons_of(const SiteFrame& frame) {
    using sim::Side;
    const Buttons& buttons = frame.buttons();
    const std::string_view search = frame.job == Job::shift   ? "Work"
                                    : frame.job == Job::audit ? "Pull a drawer"
                                                              : "Pick up, ride";

    std::vector<Cue> lessons;
    if (buttons.on_pad) {
        lessons = {{.words = "Move", .stick = Stick::left}, {.words = "Aim", .stick = Stick::right}};
    } else {
        const auto& move = buttons.move;
        lessons = {{{move[Side::north], move[Side::west], move[Side::south], move[Side::east]}, "Move"}};
    }
    lessons.push_back({{buttons.fire}, "Swing"});
    lessons.push_back(
        buttons.on_pad ? Cue{{buttons.previous, buttons.next}, "Tools"}
                       : Cue{{key_of(buttons, Tool::hands), key_of(buttons, Tool::cutter), key_of(buttons, Tool::bat)},
                             "… Tools"});
    lessons.push_back({{buttons.search}, std::string(search)});
    lessons.push_back({{buttons.dash}, "Dash"});
    return lessons;
}

void draw_lessons(const SiteFrame& frame, double age) {
    constexpr Vec2 margin{10, 15};
    std::vector<Cue> lessons = lessons_of(frame);
    // Keys with long names crowd out the last.
    while (width_of(frame, lessons) > banner_place.width() + 2 * margin.x) {
        lessons.pop_back();
    }
    const Vec2 centre{whole_canvas.centre().x, frame.foot() - belt_height - 46};
    const Rect box = Rect::around(centre, Vec2{std::round(width_of(frame, lessons) / 2), 0} + margin);
    const auto placed = frame.place(Part::lessons, box, hud::Standing::news);
    const auto faded = frame.ui.painter().fade(presence(age, lesson_seconds));
    frame.plate(box);
    draw_cues(frame, padded(box, margin.x), lessons);
}

/// Lettering that slams down on a shade, through which the site still shows.
void shout(const SiteFrame& frame, std::string_view words, std::string_view line, Color colour, double age,
           double lasts) {
    Ui& ui = frame.ui;
    constexpr double line_height = 24;
    const Face face = ui.fitting_face(words, banner_place.width(), {Face::banner, Face::title, Face::heading});
    Rect rest = banner_place;
    rest.bottom = rest.top + ui.fonts().line_height(face) + (line.empty() ? 0 : line_height);
    const auto faded = ui.painter().fade(eased(lasts - age, 0.3));
    const double width =
        std::min(rest.width(), std::max(ui.fonts().width(words, face), ui.fonts().width(line, Face::label)));
    const Rect patch = padded(rest, std::floor((rest.width() - width) / 2) - 8);
    draw_shade(ui.painter(), patch);
    ui.claim(patch, Worth::lettering);
    ui.outside_text(cut_bottom(rest, line.empty() ? 0 : line_height), line,
                    bare(Face::label, palette::bone, Align::centre));
    const auto slammed = ui.painter().zoom(rest.centre(), 1 + 0.5 * (1 - eased(age, 0.18)));
    ui.outside_text(rest, words, bare(face, colour, Align::centre));
}

void draw_snap(const SiteFrame& frame, double age) {
    const double tremor = 5 * (1 - age / snap_seconds) * frame.options.comfort.shake;
    const auto shaken = frame.ui.painter().shift(Vec2{core::sin(age * 71), core::sin(age * 43)} * tremor);
    shout(frame, "Break things", "You have snapped. The cheap ones help just as much", palette::alarm, age,
          snap_seconds);
}

void draw_finish(const SiteFrame& frame, bool passed) {
    const sim::DayShiftState& state = frame.state;
    const auto faded = frame.ui.painter().fade(eased(frame.memory.finish_age + sim::dt, 0.15));
    const auto slammed =
        frame.ui.painter().zoom(banner_place.centre(), 1.25 - 0.25 * eased(frame.memory.finish_age, 0.2));
    const auto sign = [&](std::string_view title, const std::string& line) {
        draw_sign(frame, "shift_hud/whistle", title, line, passed ? palette::fresh : palette::alarm);
    };
    switch (frame.job) {
    case Job::shift: {
        const int net = sim::day_shift::payslip(frame.world, frame.content).net();
        sign(passed ? "Home time" : "You are fired", net > 0   ? "You take home " + pounds(net) + "."
                                                     : net < 0 ? "You owe the company " + pounds(-net) + "."
                                                               : "You have earned nothing at all.");
        break;
    }
    case Job::audit:
        sign(
            passed ? "Nothing to see here" : "The auditors are in",
            fmt::format("Clients who never existed: {}. The quota was {}.", state.audit.done, frame.rules.audit.quota));
        break;
    case Job::clear_out:
        sign("Vacant possession", fmt::format("All {} things are broken.", grouped(state.wreckage.things)));
        break;
    case Job::against_the_clock:
        sign("Security is here",
             pounds(sim::day_shift::value_broken(frame.world, frame.content)) + " of damage. Put that down, sir.");
        break;
    }
}

} // namespace

void draw_banners(const SiteFrame& frame) {
    const sim::DayShiftState& state = frame.state;
    if (state.finish) {
        draw_finish(frame, state.finish->passed);
        return;
    }
    if (state.worker.sitting) {
        return;
    }
    const double age = frame.world.visit.staged ? long_ago : seconds_since(frame.world, 0);
    const double snap_age =
        state.office.is_melting_down() ? seconds_since(frame.world, state.office.incidents.back().began) : long_ago;
    if (snap_age < snap_seconds) {
        draw_snap(frame, snap_age);
    } else if (frame.memory.client_age < client_seconds) {
        shout(frame, "Never heard of them", "Next: " + sim::day_shift::client_of(frame.world, frame.content),
              palette::fresh, frame.memory.client_age, client_seconds);
    } else if (frame.job != Job::clear_out && state.time_left <= counted_seconds) {
        const double second = std::ceil(state.time_left);
        shout(frame, compact(second), "", palette::alarm, second - state.time_left, 1);
    } else if (age < sign_seconds) {
        draw_opening(frame, age);
    }
    // A replay has controls of its own.
    if (age < lesson_seconds && state.office.incidents.empty() && !frame.options.foot_is_taken) {
        draw_lessons(frame, age);
    }
}

} // namespace meatslicer::view::site_hud
