#include "app/screens/build_sheet.hpp"

namespace meatslicer::app {
namespace {

constexpr view::SliderRange hud_opacity_range{0.25, 1, 0.05};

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
    explicit Pause(const RunSession& run) : holdings_(holdings_of(run.world(), run.content())) {}

    std::string_view name() const override { return "pause"; }
    bool rests() const override { return true; }

    Transition frame(Context& context) override {
        Ui& ui = context.ui;
        const platform::FrameInput& input = ui.input();
        // Nothing lies beside the buttons, so there left and right work the jukebox.
        const int sideways = on_a_button_ ? (input.menu.right ? 1 : 0) - (input.menu.left ? 1 : 0) : 0;
        menu_.begin(ui, sideways == 0);
        if (input.menu.next_tab || input.menu.previous_tab) {
            menu_.set_focus(in_build_ ? "Resume" : holdings_.front().card.icon);
        }
        draw_backdrop(context);
        const auto entrance = menu_.enter();
        draw_stat_sheet(ui, *context.run, {344, 10, 948, 450});

        const Rect sheet{12, 24, 338, 450};
        ui.panel(sheet, Surface::steel);
        ui.sign({95, 6, 255, 46}, "Paused");
        Rect rest{sheet.left + 16, 50, sheet.right - 16, sheet.bottom - 12};
        const Choice choice = offer_buttons(context, rest);
        work_jukebox(context, menu_, cut_top(rest, 88, 6), sideways);
        storage::Settings& settings = context.settings;
        keyed_slider(menu_, ui, cut_top(rest, 28), "Effects", settings.sfx_volume, {Key::minus, Key::equals});
        keyed_slider(menu_, ui, cut_top(rest, 28), "Music", settings.music_volume, {Key::comma, Key::period});
        keyed_slider(menu_, ui, cut_top(rest, 28), "HUD opacity", settings.hud_alpha, {Key::semicolon, Key::apostrophe},
                     hud_opacity_range);
        if (context.bindings.pressed_in_menu(Action::auto_draft, input)) {
            settings.autoperk = !settings.autoperk;
            ui.play(MenuSound::toggle);
        }
        draw_hints(context);
        draw_build(ui, {12, 454, 948, 614});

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
            return menu_.button(cut_top(column, 32, 2), label, style);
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
        column.top += 4;
        return choice;
    }

    static void draw_hints(Context& context) {
        std::vector<view::Hint> hints{{bound_in_menus(context, Action::pause), "Resume"},
                                      {bound_to(context, Action::swap), "Swap in play"},
                                      {bound_in_menus(context, Action::auto_draft),
                                       context.settings.autoperk ? "Auto-Draft: on" : "Auto-Draft: off"}};
        if (context.ui.on_pad()) {
            hints.push_back({{PadButton::left_shoulder}, "Your build"});
        } else {
            hints.insert(hints.end(),
                         {{bound_in_menus(context, Action::mute), context.sound.muted() ? "Unmute" : "Mute"},
                          {{Key::left_bracket, Key::right_bracket}, "Track"},
                          {{Key::minus, Key::equals}, "Effects"},
                          {{Key::comma, Key::period}, "Music"},
                          {{Key::semicolon, Key::apostrophe}, "HUD"}});
        }
        context.ui.hints({4, 616, 956, 638}, hints);
    }

    void draw_build(Ui& ui, const Rect& box) {
        ui.panel(box, Surface::steel);
        const SlotGrid grid(padded(box, 18, 16), holdings_.size(), 56);
        if (const Rect last = grid.slot(holdings_.size() - 1); last.bottom < box.centre().y) {
            ui.text({box.left, last.bottom, box.right, box.bottom - 16},
                    "Your weapons, items and perks hang here. Point at one to read its card.",
                    {Face::body, palette::ash, Align::centre});
        }
        in_build_ = false;
        std::size_t focused = 0;
        for (std::size_t index = 0; index < holdings_.size(); ++index) {
            const HeldCard& holding = holdings_[index];
            const Rect slot = grid.slot(index);
            const Menu::Touch touch = menu_.touch(holding.card.icon, slot);
            ui.panel(slot.inset(1), Surface::well);
            view::draw_slot(ui, slot.inset(slot.width() > 40 ? 4 : 0), holding.card.icon, holding.count,
                            holding.card.accent);
            ui.outline(slot, palette::brass.faded(touch.glow), 2);
            if (touch.focused) {
                in_build_ = true;
                focused = index;
            }
        }
        if (in_build_) {
            const view::Card& card = holdings_[focused].card;
            const Rect slot = grid.slot(focused);
            view::draw_card(ui, card,
                            view::place_card(ui, card, {slot.left, box.top + 8, slot.right, slot.bottom},
                                             view::whole_canvas.inset(6)));
        }
    }

    Menu menu_;
    std::vector<HeldCard> holdings_;
    bool on_a_button_ = true;
    bool in_build_ = false;
};

/// The room as it was left, with one row of buttons on its wall. It turns into the whole pause screen when asked.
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
        context.run->draw();
        const auto entrance = menu_.enter();
        const Rect strip{0, 594, core::canvas_size.x, core::canvas_size.y};
        ui.panel(strip, Surface::plate);
        Rect rest = padded(strip, 12, 6);
        const bool resumes = menu_.button(cut_left(rest, 190, 6), "Resume",
                                          {.key = Key::escape, .pad = PadButton::b, .sound = MenuSound::resume}) ||
                             asks_to_resume(context, ui.input());
        if (menu_.button(cut_left(rest, 190, 14), "Build and options", {.key = Key::tab, .pad = PadButton::y})) {
            whole_ = make_pause(context);
        }
        const bool exits = menu_.button(cut_right(rest, 170, 6), "Exit", {.key = Key::x, .asks_twice = true});
        const bool leaves = menu_.button(cut_right(rest, 170, 6), "Main menu", {.key = Key::q, .asks_twice = true});
        ui.text(rest, "Paused where you left off", {Face::label, palette::brass});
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
    return std::make_unique<Pause>(*context.run);
}

ScreenPtr make_ready_pause(Context&) {
    return std::make_unique<ReadyPause>();
}

} // namespace meatslicer::app
