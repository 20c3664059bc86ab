#include "app/screens/common.hpp"

#include "app/modes/mode_screens.hpp"

#include <cmath>
#include <fmt/ranges.h>

namespace meatslicer::app {
namespace {

constexpr double backdrop_darkness = 0.7;
constexpr double chain_length = 64;
/// How far the needle turns each way from straight up, as the gauge was painted.
constexpr double gauge_swing = 2.1;

std::vector<sim::ModeRef> modes_where(const sim::Content& content, bool has_sites) {
    std::vector<sim::ModeRef> modes;
    for (const sim::ModeRow& mode : content.modes) {
        if (mode.has_sites() == has_sites) {
            modes.push_back(content.ref_to(mode));
        }
    }
    return modes;
}

} // namespace

void draw_title_scene(Ui& ui, double seconds) {
    const auto swing = [seconds](double pace, double phase) { return 0.03 * std::sin(seconds * pace + phase); };
    ui.picture("title/scene", {0, 0});
    ui.picture("title/hook", {590, -110}, {.angle = swing(1.3, 1)});
    ui.picture("title/carcass", {925, -96}, {.angle = swing(0.8, 0)});
    const double flicker = 0.85 + 0.1 * std::sin(seconds * 2.3) + 0.05 * std::sin(seconds * 17);
    ui.picture("title/lamp", {800, -6}, {.angle = swing(1.1, 2)});
    ui.picture("title/lamp_glow", {800, -6},
               {.angle = swing(1.1, 2), .tint = platform::white.faded(flicker), .blend = platform::Blend::add});
}

void draw_backdrop(Context& context) {
    if (context.run) {
        context.run->draw(HudShown::no);
    } else {
        context.ui.picture("title/scene", {0, 0});
    }
    context.ui.dim(backdrop_darkness);
}

void draw_chain(Ui& ui, Vec2 lower_end) {
    for (int length = 0; length * chain_length < lower_end.y + chain_length; ++length) {
        ui.picture("ui/chain_length", lower_end - Vec2{0, (length + 0.5) * chain_length});
    }
}

Rect draw_sheet(Ui& ui, const Rect& box, std::string_view title) {
    draw_chain(ui, {box.left + 60, box.top + 4});
    draw_chain(ui, {box.right - 60, box.top + 4});
    ui.panel(box, Surface::steel);
    const double half_width = std::max(100.0, ui.fonts().width(title, Face::heading) / 2 + 36);
    ui.sign(Rect::around({box.centre().x, box.top + 4}, {half_width, 22}), title);
    return {box.left + 22, box.top + 34, box.right - 22, box.bottom - 20};
}

void draw_gauge(Ui& ui, Vec2 centre, double share) {
    ui.picture("ui/gauge", centre);
    ui.picture("ui/needle", centre, {.angle = core::lerp(-gauge_swing, gauge_swing, share)});
}

void draw_figures(Ui& ui, const Rect& row, std::span<const Figure> figures, view::Ground ground) {
    const bool paper = ground == view::Ground::paper;
    const int count = static_cast<int>(figures.size());
    for (int index = 0; index < count; ++index) {
        Rect cell = grid_cell(row, count, 1, index, 4);
        const Figure& figure = figures[index];
        ui.text(padded(cut_top(cell, 14), -3), figure.caption,
                {Face::small, paper ? palette::faint_ink : palette::ash, Align::centre});
        if (figure.assisted) {
            ui.text(cut_bottom(cell, 10), "assisted", {Face::small, palette::red_ink, Align::centre});
        }
        ui.text(cell, figure.value,
                {ui.fitting_face(figure.value, cell.width(),
                                 {paper ? Face::heading : Face::label, Face::label, Face::small}),
                 paper ? palette::ink : palette::brass, Align::centre});
    }
}

void work_jukebox(Context& context, Menu& menu, const Rect& box, int step) {
    Ui& ui = context.ui;
    const platform::FrameInput& input = menu.input();
    view::Jukebox& jukebox = context.sound.jukebox();
    const Menu::Touch touch = menu.touch("Jukebox", box, Menu::Sideways::kept);
    Rect rest = box.inset(3);
    const Rect previous = cut_left(rest, 28);
    const Rect next = cut_right(rest, 28);
    const auto clicked = [&](const Rect& arrow) { return input.clicked() && arrow.contains(input.pointer); };
    step += touch.nudge + (clicked(next) || input.pressed(Key::right_bracket) ? 1 : 0) -
            (clicked(previous) || input.pressed(Key::left_bracket) ? 1 : 0);
    if (step != 0) {
        jukebox.step(step);
    } else if (touch.pressed && jukebox.held()) {
        jukebox.return_to_automatic();
    } else if (touch.pressed) {
        jukebox.hold();
    }
    if (step != 0 || touch.pressed) {
        ui.play(MenuSound::toggle);
    }

    ui.panel(box, Surface::well);
    menu.highlight(box.inset(2), touch);
    ui.picture("ui/arrow_left", previous.centre(), {.tint = palette::brass});
    ui.picture("ui/arrow_right", next.centre(), {.tint = palette::brass});
    const view::Track& track = jukebox.track();
    ui.text(cut_top(rest, 20),
            fmt::format("JUKEBOX {}/{} · {}", jukebox.index() + 1, view::soundtrack().size(), track.place),
            {Face::small, palette::ash, Align::centre});
    ui.text(cut_top(rest, 26), track.title,
            {ui.fitting_face(track.title, rest.width(), {Face::heading, Face::label}), palette::brass, Align::centre});
    const platform::MusicPosition position = jukebox.position();
    Rect progress = cut_top(rest, 16);
    ui.text(cut_left(progress, 32), view::clock_time(position.seconds), {Face::small, palette::ash});
    ui.text(cut_right(progress, 32), view::clock_time(position.length), {Face::small, palette::ash, Align::right});
    ui.bar(padded(progress, 0, 5), position.length > 0 ? position.seconds / position.length : 0, palette::brass);
    ui.text(rest, jukebox.held() ? "Held. Press for automatic." : "Automatic. Press to hold.",
            {Face::small, jukebox.held() ? palette::fresh : palette::ash, Align::centre});
}

std::vector<platform::Control> bound_to(const Context& context, Action action) {
    const auto control = context.bindings.prompt(action, context.ui.input().device);
    return control ? std::vector{*control} : std::vector<platform::Control>{};
}

std::vector<platform::Control> bound_to(const Context& context, std::span<const Action> actions) {
    std::vector<platform::Control> controls;
    for (const Action action : actions) {
        std::ranges::copy(bound_to(context, action), std::back_inserter(controls));
    }
    return controls;
}

std::vector<platform::Control> bound_in_menus(const Context& context, Action action) {
    const auto control = context.bindings.menu_prompt(action, context.ui.input().device);
    return control ? std::vector{*control} : std::vector<platform::Control>{};
}

std::string for_one_note(const sim::ModeRow& mode) {
    return mode.name + " is for one";
}

void copy_seed(Context& context, const std::string& seed) {
    platform::set_clipboard_text(seed);
    context.notices.post("Seed copied: " + seed);
}

std::string marks_of(const storage::RunFlags& flags) {
    std::vector<std::string_view> marks;
    core::for_each_field(flags, [&marks](std::string_view name, bool marked) {
        if (marked) {
            marks.push_back(name);
        }
    });
    return view::as_words(fmt::format("{}", fmt::join(marks, ", ")));
}

std::vector<sim::ModeRef> modes_on_floors(const sim::Content& content) {
    return modes_where(content, false);
}

std::vector<sim::ModeRef> modes_on_sites(const sim::Content& content) {
    return modes_where(content, true);
}

bool choose_mode(Menu& menu, const Rect& row, const sim::Content& content, std::span<const sim::ModeRef> modes,
                 sim::ModeRef& open) {
    constexpr int most_tabs = 5;
    const int count = static_cast<int>(modes.size());
    const int place = static_cast<int>(std::ranges::find(modes, open) - modes.begin());
    const int first = count > most_tabs ? place + count - most_tabs / 2 : 0;
    std::vector<std::string> names(std::min(count, most_tabs));
    for (int tab = 0; tab < std::ssize(names); ++tab) {
        names[tab] = content[modes[(first + tab) % count]].name;
    }
    int tab = count > most_tabs ? most_tabs / 2 : place;
    const bool changed = menu.tabs(row, names, tab);
    open = modes[(first + tab) % count];
    return changed;
}

Figure best_in(const storage::ModeRecord& record, const sim::ModeRow& mode) {
    if (mode.timed) {
        const int ticks = record.fastest_win_ticks;
        return {"BEST", ticks > 0 ? view::race_time(ticks) : "", record.assisted.win};
    }
    const std::int64_t score = record.best_score;
    return {"BEST", score > 0 ? screens_of(mode).score_in_words(mode, score) : "", record.assisted.score};
}

std::string best_of(const Context& context, const sim::ModeRow& mode, const std::string& site) {
    const storage::Records& records = context.records;
    const Figure best = best_in(mode.has_sites() ? records.of_job(mode.id, site) : records.of(mode.id), mode);
    return best.value + (best.assisted && !best.value.empty() ? " (assisted)" : "");
}

std::string place_of(const sim::Content& content, const storage::RunSummary& run) {
    return run.job ? name_for<sim::SiteRow>(content, run.job->site) : fmt::format("Floor {}", run.floor);
}

std::string score_of(const sim::Content& content, const storage::RunSummary& run) {
    const std::int64_t score = run.job ? run.job->balance : run.score;
    const sim::ModeRef mode = content.find<sim::ModeRow>(run.mode);
    return mode ? screens_of(content[mode]).score_in_words(content[mode], score) : view::compact(score);
}

} // namespace meatslicer::app
