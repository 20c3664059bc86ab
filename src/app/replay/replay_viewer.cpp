#include "app/replay/replay_viewer.hpp"

#include "app/replay/timeline.hpp"
#include "app/run/stage.hpp"
#include "app/run/tick_clock.hpp"
#include "meatslicer/view/hud/places.hpp"
#include "meatslicer/view/ui/layout.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

namespace meatslicer::app {
namespace {

using core::Rect;
using platform::Control;
using platform::Key;
using platform::PadButton;
namespace palette = view::palette;

constexpr std::array speeds{0.25, 0.5, 1.0, 2.0, 4.0, 8.0};
constexpr int normal_speed = 2;
/// Any faster and the sounds are only noise.
constexpr double fastest_audible = 2;
constexpr int skip_ticks = 5 * sim::ticks_per_second;
constexpr double seconds_before_hiding = 3;
constexpr double hiding_seconds = 0.3;
constexpr std::size_t buttons_in_first_row = 6;

enum class Command { leave, toggle, back, forward, step_back, step, slower, faster, previous, next, last_seconds };

struct Button {
    Command command;
    Control key;
    Control pad;
    std::string_view label;
};

constexpr auto buttons = std::to_array<Button>({
    {Command::toggle, Key::space, PadButton::a, "Pause"},
    {Command::back, Key::left, PadButton::left, "-5 s"},
    {Command::forward, Key::right, PadButton::right, "+5 s"},
    {Command::slower, Key::down, PadButton::down, "Slower"},
    {Command::faster, Key::up, PadButton::up, "Faster"},
    {Command::leave, Key::escape, PadButton::b, "Back"},
    {Command::step_back, Key::comma, PadButton::left_trigger, "Step back"},
    {Command::step, Key::period, PadButton::right_trigger, "Step"},
    {Command::previous, Key::page_up, PadButton::left_shoulder, "Previous"},
    {Command::next, Key::page_down, PadButton::right_shoulder, "Next"},
    {Command::last_seconds, Key::end, PadButton::y, "Last 10 s"},
});

bool is_asked(const Button& button, const Bindings& bindings, const platform::FrameInput& input) {
    switch (button.command) {
    case Command::toggle:
        return input.menu.confirm || bindings.pressed_in_menu(Action::pause, input) || input.pressed(PadButton::start);
    case Command::back: return input.menu.left || input.wheel > 0;
    case Command::forward: return input.menu.right || input.wheel < 0;
    case Command::slower: return input.menu.down;
    case Command::faster: return input.menu.up;
    default: return input.pressed_or_repeated(button.key) || input.pressed(button.pad);
    }
}

std::string clock_text(int ticks) {
    const int seconds = ticks / sim::ticks_per_second;
    return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
}

class ReplayViewer final : public Screen {
public:
    ReplayViewer(Context& context, storage::Playback playback)
        : bindings_(context.bindings), playback_(std::move(playback)), stage_(context) {
        stage_.enter(world(), playback_.content());
    }

    std::string_view name() const override { return "replay"; }
    bool rests() const override { return paused_; }
    const sim::World* own_world() const override { return &world(); }

    Transition frame(Context& context) override {
        view::Ui& ui = context.ui;
        const platform::FrameInput& input = ui.input();
        paused_ = paused_ || input.interrupted;
        const bool is_touched = input.pointer_moved || !input.presses.empty() || !input.held_controls.empty() ||
                                input.left_stick != core::Vec2{} || input.wheel != 0;
        untouched_seconds_ = is_touched || paused_ || playback_.finished() ? 0 : untouched_seconds_ + input.seconds;
        if (!paused_ && !dragging_) {
            play(input.seconds);
        }
        const double presence = 1 - view::eased(untouched_seconds_ - seconds_before_hiding, hiding_seconds);
        stage_.draw(world(), playback_.content(), paused_ || dragging_ ? 1 : clock_.fraction(),
                    playback_.recording().summary.flags, presence > 0 ? HudShown::above_controls : HudShown::yes);
        if (notice_ != playback_.notice()) {
            notice_ = playback_.notice();
            if (!notice_.empty()) {
                context.notices.post(notice_);
            }
        }
        work_console(ui, presence);
        if (!leaving_) {
            return {};
        }
        if (context.run) {
            context.sound.enter(context.run->world(), context.run->content());
        } else {
            context.sound.enter_title();
        }
        return Transition::pop();
    }

private:
    const sim::World& world() const { return aftermath_ ? *aftermath_ : playback_.world(); }

    void play(double seconds) {
        clock_.add(seconds, speeds[speed_] * stage_.pace(seconds));
        while (!paused_ && clock_.take_tick()) {
            step(speeds[speed_] <= fastest_audible);
        }
        clock_.drop_backlog();
    }

    void step(bool audible) {
        const sim::Content& content = playback_.content();
        if (!playback_.finished()) {
            const std::pair place_before{world().floor, world().room_index};
            const bool jumped = playback_.step(events_);
            if (jumped && place_before != std::pair{world().floor, world().room_index}) {
                stage_.enter(world(), content);
            } else {
                stage_.show_tick(world(), content, events_, audible);
            }
        } else if (world().phase == sim::Phase::dead && world().phase_time < sim::death_lock_time) {
            // The recording stops at the fatal blow, but the death is worth seeing.
            if (!aftermath_) {
                aftermath_ = playback_.world();
            }
            sim::step(*aftermath_, content, {}, events_);
            stage_.show_tick(*aftermath_, content, events_, audible);
        } else {
            paused_ = true;
        }
    }

    void seek(int tick) {
        if (tick != playback_.tick()) {
            aftermath_.reset();
            playback_.seek(tick);
            stage_.enter(world(), playback_.content());
        }
    }

    void obey(Command command) {
        const int tick = playback_.tick();
        switch (command) {
        case Command::leave: leaving_ = true; break;
        case Command::toggle:
            paused_ = !paused_;
            seek(!paused_ && playback_.finished() ? 0 : tick);
            break;
        case Command::back: seek(tick - skip_ticks); break;
        case Command::forward: seek(tick + skip_ticks); break;
        case Command::step_back:
            paused_ = true;
            seek(tick - 1);
            break;
        case Command::step:
            paused_ = true;
            step(true);
            break;
        case Command::slower: speed_ = std::max(speed_ - 1, 0); break;
        case Command::faster: speed_ = std::min(speed_ + 1, static_cast<int>(speeds.size()) - 1); break;
        case Command::previous: seek(landmark_from(playback_.recording(), tick, -1)); break;
        case Command::next: seek(landmark_from(playback_.recording(), tick, 1)); break;
        case Command::last_seconds:
            paused_ = false;
            seek(playback_.length() - last_seconds_ticks);
            break;
        }
    }

    /// It lies on the bottom wall, on either side of the door.
    void work_console(view::Ui& ui, double presence) {
        const auto faded = ui.painter().fade(presence);
        for (const Rect& plate : {view::places::bottom_left, view::places::bottom_right}) {
            ui.panel(plate, view::Surface::plate);
            ui.claim(plate, view::Worth::vital);
        }
        Rect keys = view::padded(view::places::bottom_left, 7, 2);
        work_buttons(ui, view::cut_top(keys, view::Prompts::height), std::span(buttons).first(buttons_in_first_row));
        work_buttons(ui, keys, std::span(buttons).subspan(buttons_in_first_row));
        Rect rest = view::padded(view::places::bottom_right, 9, 3);
        draw_heading(ui, view::cut_top(rest, 15));
        work_timeline(ui, rest);
    }

    void draw_heading(view::Ui& ui, Rect row) const {
        const auto at_right = [&](const std::string& text, platform::Color color) {
            ui.text(view::cut_right(row, ui.fonts().width(text, view::Face::small), 8), text,
                    {view::Face::small, color});
        };
        at_right(fmt::format("{} / {}", clock_text(playback_.tick()), clock_text(playback_.length())), palette::bone);
        at_right(fmt::format("{}×{}", paused_ ? "Paused, " : "", speeds[speed_]), palette::brass);
        const storage::RunSummary& run = playback_.recording().summary;
        const sim::Content& content = playback_.content();
        const sim::ModeRow& mode = content[world().setup.mode];
        const std::string kind = mode.has_sites()    ? ", " + content[world().setup.site].name
                                 : run.players() > 1 ? fmt::format(" replay for {}", run.players())
                                                     : " replay";
        const std::string about =
            fmt::format("{}{}, {}, seed {}", mode.name, kind, run.date.substr(0, run.date.find('T')), run.seed);
        ui.outside_text(row, notice_.empty() ? about : notice_,
                        {view::Face::small, notice_.empty() ? palette::ash : palette::brass});
    }

    void work_timeline(view::Ui& ui, const Rect& box) {
        const platform::FrameInput& input = ui.input();
        const bool grabbed = input.clicked() && box.inset(-3).contains(input.pointer);
        dragging_ = grabbed || (dragging_ && input.held(platform::MouseButton::left));
        if (grabbed || (dragging_ && input.pointer_moved)) {
            seek(tick_at(box, playback_.recording(), input.pointer.x));
        }
        draw_timeline(ui, box, playback_.recording(), playback_.tick());
        log_widget(ui, "timeline", box);
    }

    void work_buttons(view::Ui& ui, Rect row, std::span<const Button> shown) {
        constexpr double inner_gap = 3;
        const auto width_of = [&](const Button& button) {
            return ui.controls_width(std::array{ui.in_hand(button.key, button.pad)}) + inner_gap +
                   ui.fonts().width(button.label, view::Face::small) + 1;
        };
        double spare = row.width();
        for (const Button& button : shown) {
            spare -= width_of(button);
        }
        for (const Button& button : shown) {
            Rect box = view::cut_left(row, width_of(button), spare / static_cast<double>(shown.size() - 1));
            const bool hovered = !ui.on_pad() && !dragging_ && box.contains(ui.input().pointer);
            log_widget(ui, button.label, box);
            if (is_asked(button, bindings_, ui.input()) || (hovered && ui.input().clicked())) {
                obey(button.command);
            }
            box.left =
                ui.controls({box.left, box.centre().y}, std::array{ui.in_hand(button.key, button.pad)}) + inner_gap;
            ui.text(box, button.command == Command::toggle && paused_ ? "Play" : button.label,
                    {view::Face::small, hovered ? palette::brass : palette::bone});
        }
    }

    static void log_widget(view::Ui& ui, std::string_view id, const Rect& box) {
        if (ui.log() != nullptr) {
            ui.log()->widgets.push_back({std::string(id), box});
        }
    }

    const Bindings& bindings_;
    storage::Playback playback_;
    std::optional<sim::World> aftermath_;
    sim::Events events_;
    Stage stage_;
    TickClock clock_;
    int speed_ = normal_speed;
    bool paused_ = false;
    bool dragging_ = false;
    bool leaving_ = false;
    double untouched_seconds_ = 0;
    std::string notice_;
};

} // namespace

ScreenPtr make_replay_viewer(Context& context, storage::Playback playback) {
    return std::make_unique<ReplayViewer>(context, std::move(playback));
}

} // namespace meatslicer::app
