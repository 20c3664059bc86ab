#include "app/screens/build_sheet.hpp"
#include "app/screens/stat_sheet.hpp"
#include "meatslicer/sim/guns.hpp"
#include "meatslicer/view/hud/places.hpp"

namespace meatslicer::app {
namespace {

constexpr view::SliderRange hud_opacity_range{0.25, 1, 0.05};
constexpr Rect menu_box{6, 22, 282, 412};
constexpr Rect stats_box{6, 414, 282, 614};
constexpr Rect build_box{286, 4, 954, 614};
constexpr double darkening_seconds = 0.25;
constexpr double card_height = 74;
constexpr double slider_height = 24;
constexpr int stat_columns = 3;

/// A slider with a pair of keys that work it from anywhere on the screen.
void keyed_slider(Menu& menu, Ui& ui, const Rect& box, std::string_view label, double& value, std::pair<Key, Key> keys,
                  view::SliderRange range = {}) {
    const int notches = (menu.input().pressed_or_repeated(keys.second) ? 1 : 0) -
                        (menu.input().pressed_or_repeated(keys.first) ? 1 : 0);
    if (notches != 0) {
        value = range.nearest(value + notches * range.step);
        ui.play(MenuSound::slide);
    }
    menu.slider(box, label, value, range);
}

bool asks_to_resume(const Context& context, const platform::FrameInput& input) {
    return input.pressed(PadButton::start) || context.bindings.pressed_in_menu(Action::pause, input);
}

std::string saving_note(const Context& context) {
    if (context.run->kind() != RunKind::played) {
        return "";
    }
    return context.writes.failure().empty() ? "The run is saved" : "Saving is failing";
}

class Pause final : public Screen {
public:
    Pause(const RunSession& run, const platform::Sprites& sprites)
        : build_(run, sprites), stats_(words::stat_lines(run.world(), run.content(), run.world().players.front())) {}

    std::string_view name() const override { return "pause"; }
    bool rests() const override { return true; }

    Transition frame(Context& context) override {
        Ui& ui = context.ui;
        const platform::FrameInput& input = ui.input();
        // On the buttons, the left and right keys work the jukebox. A pad has no brackets to learn that from, and
        // moves.
        const int sideways = on_a_button_ && !ui.on_pad() ? (input.menu.right ? 1 : 0) - (input.menu.left ? 1 : 0) : 0;
        menu_.begin(ui, sideways == 0);
        if (input.menu.previous_tab || (input.menu.next_tab && !ui.on_pad())) {
            menu_.set_focus(build_.has_focus(menu_) ? "Resume" : build_.first_focus());
            shows_all_stats_ = false;
        }
        // The sheets leave only slivers of the room, which are not worth drawing it for.
        const double darkness = view::eased(menu_.age(), darkening_seconds);
        if (darkness < 1) {
            context.run->draw(HudShown::no);
        }
        ui.dim(darkness);
        const auto entrance = menu_.enter();
        ui.panel(menu_box, Surface::steel);
        ui.sign(Rect::around({menu_box.centre().x, menu_box.top + 1}, {76, 19}), "Paused");
        Rect rest{menu_box.left + 14, menu_box.top + 24, menu_box.right - 14, menu_box.bottom - 12};
        const Choice choice = offer_buttons(context, rest);
        work_jukebox(context, menu_, cut_top(rest, 88, 4), sideways);
        storage::Settings& settings = context.settings;
        keyed_slider(menu_, ui, cut_top(rest, slider_height), "Effects", settings.sfx_volume,
                     {Key::minus, Key::equals});
        keyed_slider(menu_, ui, cut_top(rest, slider_height), "Music", settings.music_volume,
                     {Key::comma, Key::period});
        keyed_slider(menu_, ui, cut_top(rest, slider_height), "HUD opacity", settings.hud_alpha,
                     {Key::semicolon, Key::apostrophe}, hud_opacity_range);
        if (context.bindings.pressed_in_menu(Action::auto_draft, input)) {
            settings.autoperk = !settings.autoperk;
            ui.play(MenuSound::toggle);
        }
        draw_hints(context);
        work_stats(ui);
        draw_build(ui);

        switch (choice) {
        case Choice::resume: return Transition::pop();
        case Choice::manual: return Transition::push(make_manual(context, context.run->world().setup.mode));
        case Choice::options: return Transition::push(make_options());
        case Choice::title: return leave_to_title(context);
        case Choice::exit: return Transition::quit();
        case Choice::none: break;
        }
        return {};
    }

private:
    enum class Choice { none, resume, manual, options, title, exit };

    Choice offer_buttons(Context& context, Rect& column) {
        const platform::FrameInput& input = menu_.input();
        on_a_button_ = false;
        const auto button = [&](std::string_view label, const view::ButtonStyle& style) {
            on_a_button_ = on_a_button_ || menu_.focus() == label;
            return menu_.button(cut_top(column, 30, 1), label, style);
        };
        Choice choice = Choice::none;
        if (button("Resume", {.key = Key::escape, .pad = PadButton::b, .sound = MenuSound::resume}) ||
            asks_to_resume(context, input)) {
            choice = Choice::resume;
        }
        if (button("Field Manual", {.key = Key::h, .pad = PadButton::y}) || input.pressed(Key::slash)) {
            choice = Choice::manual;
        }
        if (button("Options", {.key = Key::o, .pad = PadButton::x})) {
            choice = Choice::options;
        }
        const std::string& seed = context.run->world().setup.seed;
        if (button("Copy seed", {.key = Key::c, .note = seed})) {
            copy_seed(context, seed);
        }
        const std::string saved = saving_note(context);
        if (button("Main menu", {.key = Key::q, .note = saved, .asks_twice = true})) {
            choice = Choice::title;
        }
        if (button("Exit", {.key = Key::x, .note = saved, .asks_twice = true})) {
            choice = Choice::exit;
        }
        column.top += 2;
        return choice;
    }

    static void draw_hints(Context& context) {
        const bool reloads = sim::keeps_guns(context.run->world().players.front());
        std::vector<view::Hint> hints{{bound_in_menus(context, Action::pause), "Resume"},
                                      {bound_to(context, Action::swap), reloads ? "Reload" : "Swap in play"},
                                      {bound_in_menus(context, Action::auto_draft),
                                       context.settings.autoperk ? "Auto-Draft: on" : "Auto-Draft: off"}};
        if (!context.ui.on_pad()) {
            hints.insert(hints.end(),
                         {{bound_in_menus(context, Action::mute), context.sound.muted() ? "Unmute" : "Mute"},
                          {{Key::left_bracket, Key::right_bracket}, "Track"},
                          {{Key::minus, Key::equals}, "Effects"},
                          {{Key::comma, Key::period}, "Music"},
                          {{Key::semicolon, Key::apostrophe}, "HUD"}});
        }
        context.ui.hints({4, 616, 956, 638}, hints);
    }

    void work_stats(Ui& ui) {
        ui.panel(stats_box, Surface::paper);
        Rect rest = padded(stats_box, 20, 13);
        Rect heading = cut_top(rest, 28, 2);
        const Rect button = cut_right(heading, 140);
        if (menu_.button(button, "All stats",
                         {.key = Key::v, .pad = PadButton::right_shoulder, .sound = MenuSound::page})) {
            shows_all_stats_ = !shows_all_stats_;
            menu_.set_focus("All stats");
        }
        ui.text(heading, "Stats", {Face::heading, palette::red_ink});
        print_stats(ui, rest, std::span(stats_).first(words::main_stat_count), 1);
    }

    void draw_build(Ui& ui) {
        ui.panel(build_box, Surface::steel);
        Rect rest = padded(build_box, 19, 16);
        build_.draw_butcher(ui, menu_, rest);
        build_.draw_card(ui, menu_, cut_bottom(rest, card_height, 4));
        if (!shows_all_stats_) {
            build_.draw_racks(ui, menu_, rest);
            return;
        }
        ui.panel(rest, Surface::paper);
        print_stats(ui, padded(rest, 20, 13), stats_, stat_columns);
    }

    Menu menu_;
    BuildSheet build_;
    std::vector<words::StatLine> stats_;
    bool on_a_button_ = true;
    bool shows_all_stats_ = false;
};

/// The room as it was left, with buttons on either side of its south door. It turns into the whole pause screen when
/// asked.
class ReadyPause final : public Screen {
public:
    std::string_view name() const override { return "pause"; }
    bool rests() const override { return true; }

    Transition frame(Context& context) override {
        if (whole_) {
            return whole_->frame(context);
        }
        Ui& ui = context.ui;
        menu_.begin(ui);
        context.run->draw(HudShown::above_controls);
        const auto entrance = menu_.enter();
        ui.panel(view::places::bottom_left, Surface::plate);
        ui.panel(view::places::bottom_right, Surface::plate);
        Rect rest = view::places::bottom_left.inset(6);
        ui.text(cut_left(rest, 56, 4), "Paused", {Face::label, palette::brass, Align::centre});
        const bool resumes = menu_.button(cut_left(rest, 136, 4), "Resume",
                                          {.key = Key::escape, .pad = PadButton::b, .sound = MenuSound::resume}) ||
                             asks_to_resume(context, ui.input());
        if (menu_.button(rest, "Build and options", {.key = Key::tab, .pad = PadButton::y})) {
            whole_ = make_pause(context);
        }
        rest = view::places::bottom_right.inset(6);
        const bool exits = menu_.button(cut_right(rest, 197, 4), "Exit", {.key = Key::x, .asks_twice = true});
        const bool leaves = menu_.button(rest, "Main menu", {.key = Key::q, .asks_twice = true});
        return resumes  ? Transition::pop()
               : exits  ? Transition::quit()
               : leaves ? leave_to_title(context)
                        : Transition{};
    }

private:
    Menu menu_;
    ScreenPtr whole_;
};

} // namespace

ScreenPtr make_pause(Context& context) {
    context.run->save();
    return std::make_unique<Pause>(*context.run, context.ui.sprites());
}

ScreenPtr make_ready_pause(Context&) {
    return std::make_unique<ReadyPause>();
}

} // namespace meatslicer::app
