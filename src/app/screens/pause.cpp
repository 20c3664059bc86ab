#include "app/screens/build_sheet.hpp"
#include "app/screens/party.hpp"
#include "app/screens/stat_sheet.hpp"
#include "meatslicer/sim/guns.hpp"
#include "meatslicer/sim/party.hpp"
#include "meatslicer/sim/queries.hpp"
#include "meatslicer/view/hud/places.hpp"
#include "meatslicer/view/ui/player_marks.hpp"

namespace meatslicer::app {
namespace {

constexpr view::SliderRange hud_opacity_range{0.25, 1, 0.05};
constexpr Rect menu_box{6, 22, 282, 412};
constexpr Rect stats_box{6, 414, 282, 614};
constexpr Rect switch_box{674, 614, 954, 640};
constexpr Rect build_box{286, 4, 954, 614};
constexpr double darkening_seconds = 0.25;
constexpr double button_height = 26;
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

std::string party_note(const RunSession& run) {
    if (const int players = sim::party_size(run.world()); players > 1) {
        return fmt::format("{} players", players);
    }
    return sim::mode_of(run.world(), run.content()).allows_partners() ? "Let a friend join" : "";
}

bool has_party(const Context& context) {
    return sim::party_size(context.run->world()) > 1;
}

/// Whoever has just asked for the pause, or else whoever touched something last.
int pausing_player(const Context& context) {
    const sim::World& world = context.run->world();
    for (const sim::Player& player : world.players) {
        if (context.bindings.pressed(Action::pause, context.input_of(player.index))) {
            return player.index;
        }
    }
    return context.seats.player_on(context.seats.devices().in_hand).value_or(sim::first_present(world).index);
}

int player_after(const sim::World& world, int player) {
    do {
        player = (player + 1) % static_cast<int>(world.players.size());
    } while (world.players[player].away);
    return player;
}

/// One player's build and stats.
struct Sheets {
    Sheets(const Context& context, int whose)
        : player(whose), build(*context.run, context.ui.sprites(), whose),
          stats(words::stat_lines(context.run->world(), context.run->content(), context.run->world().players[whose])) {}

    int player;
    BuildSheet build;
    std::vector<words::StatLine> stats;
};

class Pause final : public Screen {
public:
    explicit Pause(const Context& context) : shown_(context, pausing_player(context)) {}

    std::string_view name() const override { return "pause"; }
    bool rests() const override { return true; }

    Transition frame(Context& context) override {
        Ui& ui = context.ui;
        const platform::FrameInput& input = ui.input();
        if (context.run->world().players[shown_.player].away) {
            show_next_player(context);
        }
        // On the buttons, the left and right keys work the jukebox. A pad has no brackets to learn that from, and
        // moves.
        const int sideways = on_a_button_ && !ui.on_pad() ? (input.menu.right ? 1 : 0) - (input.menu.left ? 1 : 0) : 0;
        menu_.begin(ui, sideways == 0);
        if (input.menu.previous_tab || (input.menu.next_tab && !ui.on_pad())) {
            menu_.set_focus(shown_.build.has_focus(menu_) ? "Resume" : shown_.build.first_focus());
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
        toggle_auto_drafts(context);
        draw_hints(context);
        if (has_party(context)) {
            work_player_switch(context);
        }
        work_stats(context);
        draw_build(context);

        switch (choice) {
        case Choice::resume: return Transition::pop();
        case Choice::manual:
            return Transition::push(make_manual(context, context.run->world().setup.mode, 0, shown_.player));
        case Choice::options: return Transition::push(make_options());
        case Choice::party: return Transition::push(make_party(context, PartyCause::pause));
        case Choice::title: return leave_to_title(context);
        case Choice::exit: return Transition::quit();
        case Choice::none: break;
        }
        return {};
    }

private:
    enum class Choice { none, resume, manual, options, party, title, exit };

    void show_next_player(const Context& context) {
        shown_ = Sheets(context, player_after(context.run->world(), shown_.player));
    }

    Choice offer_buttons(Context& context, Rect& column) {
        const platform::FrameInput& input = menu_.input();
        on_a_button_ = false;
        const auto button = [&](std::string_view label, const view::ButtonStyle& style) {
            on_a_button_ = on_a_button_ || menu_.focus() == label;
            return menu_.button(cut_top(column, button_height, 1), label, style);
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
        if (button("Party", {.note = party_note(*context.run)})) {
            choice = Choice::party;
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
        return choice;
    }

    void draw_hints(Context& context) const {
        const bool reloads = sim::keeps_guns(context.run->world().players[shown_.player]);
        std::vector<view::Hint> hints{
            {bound_in_menus(context, Action::pause), "Resume"},
            {bound_to(context, Action::swap), reloads ? "Reload" : "Swap in play"},
            {bound_in_menus(context, Action::auto_draft),
             context.settings_of(shown_.player).autoperk ? "Auto-Draft: on" : "Auto-Draft: off"}};
        if (!context.ui.on_pad() && !has_party(context)) {
            hints.insert(hints.end(),
                         {{bound_in_menus(context, Action::mute), context.sound.muted() ? "Unmute" : "Mute"},
                          {{Key::left_bracket, Key::right_bracket}, "Track"},
                          {{Key::minus, Key::equals}, "Effects"},
                          {{Key::comma, Key::period}, "Music"},
                          {{Key::semicolon, Key::apostrophe}, "HUD"}});
        }
        context.ui.hints({4, 616, has_party(context) ? switch_box.left : 956, 638}, hints);
    }

    /// Each toggles their own, and is shown that it changed.
    void toggle_auto_drafts(Context& context) {
        for (const sim::Player& player : context.run->world().players) {
            if (context.bindings.pressed_in_menu(Action::auto_draft, context.input_of(player.index))) {
                bool& autoperk = context.settings_of(player.index).autoperk;
                autoperk = !autoperk;
                context.ui.play(MenuSound::toggle);
                shown_ = Sheets(context, player.index);
            }
        }
    }

    void work_player_switch(Context& context) {
        const std::string note = fmt::format("Showing player {}", shown_.player + 1);
        if (menu_.button(switch_box, "Next player",
                         {.key = Key::e, .pad = PadButton::right_trigger, .note = note, .sound = MenuSound::page})) {
            show_next_player(context);
        }
    }

    void work_stats(Context& context) {
        Ui& ui = context.ui;
        ui.panel(stats_box, Surface::paper);
        Rect rest = padded(stats_box, 20, 13);
        Rect heading = cut_top(rest, 28, 2);
        const Rect button = cut_right(heading, 140);
        if (menu_.button(button, "All stats",
                         {.key = Key::v, .pad = PadButton::right_shoulder, .sound = MenuSound::page})) {
            shows_all_stats_ = !shows_all_stats_;
            menu_.set_focus("All stats");
        }
        if (has_party(context)) {
            view::draw_player_mark(ui, shown_.player, cut_left(heading, 22, 4).centre(), 20);
        }
        ui.text(heading, "Stats", {Face::heading, palette::red_ink});
        print_stats(ui, rest, std::span(shown_.stats).first(words::main_stat_count), 1);
    }

    void draw_build(Context& context) {
        Ui& ui = context.ui;
        ui.panel(build_box, Surface::steel);
        if (has_party(context)) {
            ui.outline(build_box, view::colour_of_player(shown_.player), 2);
        }
        Rect rest = padded(build_box, 19, 16);
        shown_.build.draw_butcher(ui, menu_, rest);
        shown_.build.draw_card(ui, menu_, cut_bottom(rest, card_height, 4));
        if (!shows_all_stats_) {
            shown_.build.draw_racks(ui, menu_, rest);
            return;
        }
        ui.panel(rest, Surface::paper);
        print_stats(ui, padded(rest, 20, 13), shown_.stats, stat_columns);
    }

    Menu menu_;
    Sheets shown_;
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
    return std::make_unique<Pause>(context);
}

ScreenPtr make_ready_pause(Context&) {
    return std::make_unique<ReadyPause>();
}

} // namespace meatslicer::app
