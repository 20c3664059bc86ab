#include "app/screens/common.hpp"

#include "question.hpp"

#include <cmath>

namespace meatslicer::app {
namespace {

constexpr double seconds_to_answer = 5;
constexpr double name_width = 170;
constexpr core::EnumMap<Slot, std::string_view> slot_titles{{"Key", "Second key", "Pad"}};

/// What an action is for on a site, where that is not plain from its title.
std::string_view note_on(Action action) {
    switch (action) {
    case Action::fire: return "In a job it swings the tool, throws what you carry, and works a station.";
    case Action::swap: return "In a job it goes back to the last tool.";
    case Action::use: return "In a job it turns a bag over.";
    case Action::search: return "In a job it lifts, puts down, sits and gets up.";
    default: return "The sticks always move and aim. Menus and Escape cannot be rebound.";
    }
}

class Rebinding final : public Screen {
public:
    std::string_view name() const override { return "rebinding"; }
    bool rests() const override { return !capture_; }

    Transition frame(Context& context) override {
        Ui& ui = context.ui;
        menu_.begin(ui, !capture_);
        if (capture_) {
            listen(context);
        }
        draw_backdrop(context);
        const auto entrance = menu_.enter();
        Rect rest = draw_sheet(ui, {140, 32, 820, 624}, shows_guns_ ? "Controls: guns and tools" : "Controls");
        Rect heading = cut_top(rest, 22);
        heading.left += name_width;
        for (const Slot slot : core::all_of<Slot>()) {
            ui.text(grid_cell(heading, 3, 1, static_cast<int>(slot), 6), slot_titles[slot],
                    {Face::label, palette::brass, Align::centre});
        }

        clash_.clear();
        for (const Action action : core::all_of<Action>()) {
            if (chooses_gun(action) != shows_guns_) {
                continue;
            }
            Rect row = cut_top(rest, 30, 2);
            ui.text(padded(cut_left(row, name_width), 8), title_of(action), {Face::label});
            for (const Slot slot : core::all_of<Slot>()) {
                work_slot(context, grid_cell(row, 3, 1, static_cast<int>(slot), 6), action, slot);
            }
        }

        const Rect footer = cut_bottom(rest, 36, 4);
        draw_status(ui, rest);
        const bool leaves = menu_.back_button(grid_cell(footer, 3, 1, 0, 8));
        if (menu_.button(grid_cell(footer, 3, 1, 1, 8), "More controls")) {
            shows_guns_ = !shows_guns_;
        }
        if (menu_.button(grid_cell(footer, 3, 1, 2, 8), "Reset all")) {
            return Transition::push(make_reset_question());
        }
        context.requests.raw_keys = context.requests.raw_keys || capture_.has_value();
        return leaves ? Transition::pop() : Transition{};
    }

private:
    struct Capture {
        Action action;
        Slot slot;
        double until;
    };

    /// Binds the next press. Escape, or a press on the wrong device, leaves the slot as it was.
    void listen(Context& context) {
        context.requests.raw_keys = true;
        const std::vector<platform::Control>& presses = context.ui.input().presses;
        if (!capture_ || (presses.empty() && menu_.age() < capture_->until)) {
            return;
        }
        const bool binds =
            !presses.empty() && presses.front() != Key::escape && Bindings::fits(capture_->slot, presses.front());
        if (binds) {
            context.bindings.bind(capture_->action, capture_->slot, presses.front());
        } else if (!presses.empty() && presses.front() != Key::escape) {
            context.notices.post(capture_->slot == Slot::pad ? "That column takes a pad's buttons"
                                                             : "That column takes keys and the mouse");
        }
        context.ui.play(binds ? MenuSound::confirm : MenuSound::back);
        capture_.reset();
    }

    void work_slot(Context& context, const Rect& box, Action action, Slot slot) {
        Ui& ui = context.ui;
        const Menu::Touch touch = menu_.touch(fmt::format("{}: {}", title_of(action), slot_titles[slot]), box);
        const platform::FrameInput& input = menu_.input();
        in_focus_ = touch.focused ? action : in_focus_;
        if (touch.pressed) {
            capture_ = {action, slot, menu_.age() + seconds_to_answer};
            ui.play(MenuSound::arm);
        } else if (touch.focused && (input.pressed(Key::delete_forward) || input.pressed(Key::backspace) ||
                                     input.pressed(PadButton::x) ||
                                     (input.pressed(platform::MouseButton::right) && box.contains(input.pointer)))) {
            context.bindings.bind(action, slot, std::nullopt);
            ui.play(MenuSound::back);
        }

        if (capture_ && capture_->action == action && capture_->slot == slot) {
            ui.sign(box, fmt::format("Press one… {:.0f}", std::ceil(capture_->until - menu_.age())),
                    Surface::white_enamel);
            return;
        }
        ui.panel(box, Surface::well);
        menu_.highlight(box.inset(1), touch);
        const std::optional<platform::Control> control = context.bindings.control(action, slot);
        if (!control) {
            ui.text(box, "–", {Face::body, palette::soot, Align::centre});
            return;
        }
        const std::array shown{*control};
        ui.controls({box.centre().x - ui.controls_width(shown) / 2, box.centre().y}, shown);
        if (const std::vector<std::string_view> others = context.bindings.clashes(action, slot); !others.empty()) {
            ui.outline(box, palette::brass, 2);
            ui.text({box.right - 16, box.top, box.right - 4, box.bottom}, "!",
                    {Face::label, palette::brass, Align::centre});
            if (clash_.empty() || touch.focused) {
                clash_ = fmt::format("Clash: {} is bound to both {} and {}.", ui.input().label(*control),
                                     title_of(action), others.front());
            }
        }
    }

    void draw_status(Ui& ui, Rect area) const {
        ui.text(cut_top(area, 26), clash_.empty() ? note_on(in_focus_) : std::string_view(clash_),
                {Face::body, clash_.empty() ? palette::ash : palette::brass, Align::centre});
        const std::array<view::Hint, 2> hints{{{{ui.in_hand(Key::enter, PadButton::a)}, "Rebind"},
                                               {{ui.in_hand(Key::backspace, PadButton::x)}, "Clear"}}};
        ui.hints(cut_top(area, 24), hints);
    }

    Menu menu_;
    std::optional<Capture> capture_;
    std::string clash_;
    Action in_focus_ = Action::move_up;
    bool shows_guns_ = false;
};

} // namespace

ScreenPtr make_rebinding() {
    return std::make_unique<Rebinding>();
}

} // namespace meatslicer::app
