#include "app/screens/build_sheet.hpp"
#include "app/screens/party.hpp"
#include "app/screens/pause_menu.hpp"
#include "app/screens/stat_sheet.hpp"
#include "meatslicer/sim/guns.hpp"
#include "meatslicer/sim/party.hpp"
#include "meatslicer/sim/queries.hpp"
#include "meatslicer/view/hud/places.hpp"
#include "meatslicer/view/ui/player_marks.hpp"

namespace meatslicer::app {
namespace {

constexpr Rect stats_box = PauseMenu::small_sheet;
constexpr Rect build_box = PauseMenu::large_sheet;
constexpr Rect switch_box{674, 614, 954, 640};
constexpr double card_height = 74;
constexpr int stat_columns = 3;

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
        const platform::MenuInput& keys = context.ui.input().menu;
        if (context.run->world().players[shown_.player].away) {
            show_next_player(context);
        }
        const auto entrance = buttons_.begin(context);
        if (keys.previous_tab || (keys.next_tab && !context.ui.on_pad())) {
            menu_.set_focus(shown_.build.has_focus(menu_) ? "Resume" : shown_.build.first_focus());
            shows_all_stats_ = false;
        }
        const auto open_party = [](Context& shared) { return Transition::push(make_party(shared, PartyCause::pause)); };
        const PauseMenu::Move move =
            buttons_.work(context, {"Party", {.note = party_note(*context.run)}, open_party}, shown_.player);
        toggle_auto_drafts(context);
        draw_hints(context);
        if (has_party(context)) {
            work_player_switch(context);
        }
        work_stats(context);
        draw_build(context);
        return move ? move(context) : Transition{};
    }

private:
    void show_next_player(const Context& context) {
        shown_ = Sheets(context, player_after(context.run->world(), shown_.player));
    }

    void draw_hints(Context& context) const {
        const bool reloads = sim::keeps_guns(context.run->world().players[shown_.player]);
        std::vector<view::Hint> hints{
            {bound_in_menus(context, Action::pause), "Resume"},
            {bound_to(context, Action::swap), reloads ? "Reload" : "Swap in play"},
            {bound_in_menus(context, Action::auto_draft),
             context.settings_of(shown_.player).autoperk ? "Auto-Draft: on" : "Auto-Draft: off"}};
        Rect row = PauseMenu::hints_row;
        if (has_party(context)) {
            row.right = switch_box.left;
        } else {
            PauseMenu::add_key_hints(context, hints);
        }
        context.ui.hints(row, hints);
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

    PauseMenu buttons_;
    Menu& menu_ = buttons_.menu();
    Sheets shown_;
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
        const bool has_build = !sim::mode_of(context.run->world(), context.run->content()).has_sites();
        if (menu_.button(rest, has_build ? "Build and options" : "Job and options",
                         {.key = Key::tab, .pad = PadButton::y})) {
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

ScreenPtr make_build_pause(const Context& context) {
    return std::make_unique<Pause>(context);
}

ScreenPtr make_ready_pause(Context&) {
    return std::make_unique<ReadyPause>();
}

} // namespace meatslicer::app
