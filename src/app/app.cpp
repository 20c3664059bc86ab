#include "meatslicer/app/app.hpp"

#include "app/dev/diagnostics.hpp"
#include "app/launch/first_sight.hpp"
#include "app/launch/lettering_check.hpp"
#include "app/launch/settings_keeper.hpp"
#include "app/replay/replay_viewer.hpp"
#include "app/screens/party.hpp"
#include "app/screens/question.hpp"
#include "meatslicer/app/flow.hpp"
#include "meatslicer/app/scenes.hpp"
#include "meatslicer/app/screens.hpp"
#include "meatslicer/core/text.hpp"
#include "meatslicer/platform/system.hpp"
#include "meatslicer/storage/content.hpp"
#include "meatslicer/storage/files.hpp"
#include "meatslicer/storage/saves.hpp"
#include "meatslicer/view/ui/layout.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iostream>
#include <utility>

namespace meatslicer::app {
namespace {

namespace fs = std::filesystem;
using platform::Key;

constexpr double mod_icon_size = 32;
constexpr double longest_frame = 0.25;
constexpr double seconds_between_refreshes = 1;
/// Time for a menu to finish easing before the frames slow down.
constexpr double seconds_before_rest = 0.7;
/// The desktop does not count a pad as use, so in menus the game holds the screensaver off for this long after a press.
constexpr double seconds_kept_awake = 30;

platform::WindowOptions window_options(const storage::Settings& settings) {
    return {settings.hd_remaster,
            settings.fullscreen,
            settings.whole_number_scaling,
            settings.vsync,
            {settings.move_dead_zone, settings.aim_dead_zone}};
}

platform::WindowSetup window_setup(const Options& options, const storage::Settings& settings, const fs::path& assets) {
    const core::Vec2 saved{1.0 * settings.window_width, 1.0 * settings.window_height};
    // The settings hold the canvas's own size until the player picks another. A script's pictures and figures should
    // not depend on the screen.
    const bool suits_screen = saved == core::canvas_size && !options.captures();
    return {.size = options.window || suits_screen ? options.window : saved,
            .shrink_to_screen = !options.window,
            .needs_display = !options.captures(),
            .renderer = options.renderer,
            .icon = assets / "icons" / "meatslicer_128.png",
            .options = window_options(settings)};
}

struct Art {
    Art(const fs::path& assets, const storage::ModdedContent& mods) : sprites(assets) {
        if (sprites.names_starting("ui/").empty()) {
            throw std::runtime_error(storage::shown(assets) + " holds no art; please install the game again");
        }
        for (const fs::path& font : mods.fonts) {
            sprites.add_font(font);
        }
        for (const storage::ModIcon& icon : mods.icons) {
            for (const std::string& size : sprites.names_starting(icon.sprite + "/")) {
                const core::Rect box = sprites.bounds(sprites.get(size));
                sprites.add_picture(size, icon.file, std::max(box.width(), box.height()));
            }
            sprites.add_picture(icon.sprite, icon.file, mod_icon_size);
        }
    }

    platform::Sprites sprites;
};

bool is_active(const platform::FrameInput& input) {
    return !input.presses.empty() || !input.held_controls.empty() || !input.text.empty() || input.pointer_moved ||
           input.wheel != 0 || input.left_stick != core::Vec2{};
}

} // namespace

struct App::State {
    State(const Options& options, const fs::path& root)
        : user(options.user_dir.empty() ? platform::preference_folder() : options.user_dir),
          settings(user, writes, options), tables(storage::load_modded_content(root / "data", user, options.mods)),
          opening(options, *tables.content), art(root / "assets", tables),
          window(window_setup(options, settings.live(), root / "assets"), art.sprites),
          speaker(platform::open_speaker(root / "assets")), sound(*speaker), ui(art.sprites),
          saves(user, writes, tables.content),
          bindings(settings.live()), context{.ui = ui,
                                             .notices = notices,
                                             .sound = sound,
                                             .user = user,
                                             .writes = writes,
                                             .saves = saves,
                                             .settings = settings.live(),
                                             .bindings = bindings,
                                             .seats = seats,
                                             .records = storage::load_records(user),
                                             .records_stamp = storage::records_stamp(user),
                                             .content = tables.content,
                                             .mods = tables.mods,
                                             .next_run = opening.request,
                                             .aids = aids_from(options),
                                             .record_file =
                                                 options.record.empty()
                                                     ? nullptr
                                                     : std::make_shared<storage::GrowingFile>(options.record)},
          opened_size(options.window ? std::nullopt : window.windowed_size()),
          is_watched(window.is_on_a_display() || (options.screenshot.empty() && options.dump_frames.empty())) {
        for (const std::string& problem : art.sprites.problems()) {
            user.notify(problem);
        }
        for (const std::string& problem : bindings.problems()) {
            user.notify(problem);
        }
        if (!tables.mods.empty()) {
            lettering.check_tables(*tables.content);
        }
        refresh_runs(context);
        // The first frame has not begun, but a scene already steps its run.
        ui.begin_frame(window.canvas().begin_frame(), no_input);
        apply_settings();
        open_first_screen(options);
    }

    ~State() {
        const std::optional<core::Vec2> size = window.windowed_size();
        if (size && opened_size && size != opened_size) {
            context.settings.window_width = static_cast<int>(size->x);
            context.settings.window_height = static_cast<int>(size->y);
        }
    }

    void open_first_screen(const Options& options) {
        if (opening.scene) {
            screens = opening.scene->open(context);
        } else if (options.autoplay) {
            follow(start_autoplay(context, context.next_run));
        } else {
            follow(leave_to_title(context));
        }
        if (opening.replay) {
            follow(Transition::push(make_replay_viewer(context, std::move(*opening.replay))));
        }
    }

    void follow(Transition next) {
        using Kind = Transition::Kind;
        if (!next) {
            return;
        }
        if (next.kind == Kind::quit && !save_everything()) {
            pause_play();
            next = screens.back()->name() == "unsaved" ? Transition{}
                                                       : Transition::push(make_unsaved_question(writes.failure()));
        }
        window.spend_presses(!screens.empty() && !screens.back()->aims());
        idle_seconds = 0;
        has_quit = has_quit || next.kind == Kind::quit || next.kind == Kind::quit_unsaved;
        if (next.kind == Kind::go_to) {
            screens.clear();
        } else if (next.kind == Kind::pop && screens.size() > 1) {
            screens.pop_back();
        }
        if (next.screen) {
            screens.push_back(std::move(next.screen));
        }
    }

    bool save_everything() {
        if (context.run) {
            context.run->save();
        }
        settings.save_changes();
        return writes.flush();
    }

    void pause_play() {
        if (screens.back()->aims() && !context.run->world().over()) {
            follow(Transition::push(make_pause(context)));
        }
    }

    /// No tick and no draft goes on while a player has no device.
    void wait_for_devices() {
        const Screen& screen = *screens.back();
        if (seats.awaits_anyone() && (screen.aims() || screen.name() == "draft") && !context.run->world().over()) {
            follow(Transition::push(make_party(context, PartyCause::empty_seat)));
        }
    }

    void open_dropped_replay(const fs::path& file) {
        pause_play();
        Transition next = watch_replay(context, file);
        if (next && screens.back()->own_world() != nullptr) {
            screens.pop_back();
        }
        follow(std::move(next));
    }

    void apply_settings() {
        sound.set_volumes(context.settings.sfx_volume, context.settings.music_volume);
        if (sound.muted() != context.settings.muted) {
            sound.set_muted(context.settings.muted);
        }
        window.set_options(window_options(context.settings));
    }

    void read_global_keys(const platform::FrameInput& input) {
        if (context.requests.raw_keys) {
            return;
        }
        context.settings.fullscreen ^= input.pressed(Key::f11);
        context.requests.diagnostics ^= input.pressed(Key::f3);
        if (input.pressed(Key::f12)) {
            save_screenshot();
        }
        const auto pressed = [&](Action action) {
            const bool in_play = screens.back()->aims();
            return !context.requests.text &&
                   (in_play ? bindings.pressed(action, input) : bindings.pressed_in_menu(action, input));
        };
        if (pressed(Action::mute)) {
            context.settings.muted = !context.settings.muted;
            notices.post(context.settings.muted ? "Sound off" : "Sound on");
        }
        if (pressed(Action::next_track)) {
            sound.jukebox().skip();
            notices.post(fmt::format("Now playing: {}", sound.jukebox().track().title));
        }
    }

    void save_screenshot() {
        if (!user.exists()) {
            notices.post("There is no folder to keep a screenshot in");
            return;
        }
        std::string stem = storage::utc_now();
        std::erase(stem, ':');
        const fs::path file = user.root() / "screenshots" / fmt::format("{}-{}.png", stem, ++screenshots_taken);
        // Compressing takes several frames' time.
        screenshot = std::async(std::launch::async, [&user = user, file, picture = window.capture()] {
            try {
                fs::create_directories(file.parent_path());
                platform::save_png(picture, file);
                user.notify("Saved " + storage::shown(file));
            } catch (const std::runtime_error& error) {
                user.notify(std::string("The screenshot was not saved: ") + error.what());
            }
        });
    }

    void watch_saving() {
        const std::string failure = writes.failure();
        if (saving_fails == failure.empty()) {
            saving_fails = !saving_fails;
            tell(saving_fails
                     ? fmt::format("Saving is failing, and is tried again every second. {}", core::printable(failure))
                     : "Saving works again.");
        }
        if (saving_fails) {
            saving_alarm.draw(ui);
        }
    }

    void tell(std::string notice) {
        std::cerr << "meatslicer: " << notice << '\n';
        notices.post(std::move(notice));
    }

    void gather_notices() {
        lettering.check_drawn();
        for (const std::string& problem : window.canvas().take_problems()) {
            user.notify("Some art could not be read. " + problem);
        }
        if (const std::optional<std::string> notice = sound.take_notice(); notice && is_watched) {
            user.notify(*notice);
        } else if (notice) {
            std::cerr << "meatslicer: " << *notice << '\n';
        }
        for (std::string& notice : user.take_notices()) {
            tell(std::move(notice));
        }
    }

    bool is_resting() const {
        return window.is_minimised() ||
               (screens.back()->rests() && idle_seconds > seconds_before_rest && !context.requests.diagnostics);
    }

    bool is_showing_a_run() const {
        const Screen& screen = *screens.back();
        return screen.aims() || (screen.own_world() != nullptr && !screen.rests());
    }

    void frame(double seconds) {
        const bool was_resting = is_resting();
        const platform::FrameInput& input = window.poll(std::min(seconds, longest_frame));
        seats.follow_plugs();
        has_quit = has_quit || window.must_quit();
        seconds_since_input = is_active(input) ? 0 : seconds_since_input + seconds;
        idle_seconds =
            is_active(input) || !notices.empty() || window.canvas().is_loading() ? 0 : idle_seconds + seconds;
        ui.begin_frame(window.canvas().begin_frame(), input);
        // Screens read their input as they draw, so they must run even when no pixel is wanted.
        const auto seen = ui.painter().clip(window.is_minimised() ? core::Rect{} : view::whole_canvas);
        if (const std::optional<fs::path> file = window.take_dropped_file()) {
            open_dropped_replay(*file);
        }
        wait_for_devices();
        seconds_since_refresh += seconds;
        if (!context.run && seconds_since_refresh > seconds_between_refreshes) {
            seconds_since_refresh = 0;
            refresh_runs(context);
        }
        context.requests = {.diagnostics = context.requests.diagnostics};
        // It is let go during a run, and is asked for again before it can be due.
        if (!context.run || context.run->world().over() || screens.back()->name() == "attract") {
            ui.painter().preload(ui.sprites().get("title/scene"));
        }
        Transition next = screens.back()->frame(context);

        watch_saving();
        gather_notices();
        notices.draw(ui);
        if (!was_resting) {
            diagnostics.add_frame(seconds);
        }
        if (context.requests.diagnostics) {
            diagnostics.draw(context, shown_world(), window);
        }
        if (!screens.back()->aims() && input.pointer_present) {
            view::draw_pointer(ui);
        }
        read_global_keys(input);
        if (!window.is_minimised()) {
            window.present();
        }
        follow(std::move(next));
        if (window.take_close_request()) {
            follow(Transition::quit());
        }
        serve_requests(input);
    }

    void serve_pads() {
        for (const platform::InputDevice& device : window.devices().each) {
            window.set_dead_zones(device.id, std::nullopt);
        }
        for (int player = 0; player < sim::max_players; ++player) {
            const platform::InputDevice* device = seats.device_of(player);
            const OwnSettings own = context.settings_of(player);
            if (device != nullptr) {
                window.set_dead_zones(device->id, platform::DeadZones{own.move_dead_zone, own.aim_dead_zone});
            }
            const double strength = context.requests.rumble[player] * own.rumble;
            if (strength > 0 && (device != nullptr || !seats.is_shared())) {
                window.rumble(seats.is_shared() ? device->id : window.devices().in_hand, strength);
            }
        }
    }

    void serve_requests(const platform::FrameInput& input) {
        for (const view::MenuSound cue : ui.take_sounds()) {
            sound.play(cue);
        }
        serve_pads();
        window.set_text_input(context.requests.text);
        window.set_hands_on(screens.back()->aims() && context.run->is_hands_on());
        window.keep_screen_awake(is_showing_a_run() || seconds_since_input < seconds_kept_awake);
        speaker->follow_devices();
        apply_settings();
        // A slider that is being dragged would otherwise be saved at every step.
        if (input.held_controls.empty() || screens.back()->aims()) {
            settings.save_changes();
        }
    }

    const sim::World* shown_world() const {
        const sim::World* own = screens.back()->own_world();
        return own == nullptr && context.run ? &context.run->world() : own;
    }

    storage::UserDir user;
    /// Outlives all that write, so that their last words reach the disk.
    storage::WriteQueue writes;
    SettingsKeeper settings;
    storage::ModdedContent tables;
    FirstSight opening;
    Art art;
    platform::Window window;
    std::unique_ptr<platform::Speaker> speaker;
    view::SoundDirector sound;
    platform::FrameInput no_input;
    view::Ui ui;
    view::Notices notices;
    view::SavingAlarm saving_alarm;
    storage::Saves saves;
    Bindings bindings;
    Seats seats{window.devices()};
    Context context;
    std::vector<ScreenPtr> screens;
    Diagnostics diagnostics;
    LetteringCheck lettering{ui.fonts(), user};
    std::optional<core::Vec2> opened_size;
    /// A picture taken with no display is not spoiled by the news that there is no sound either.
    bool is_watched;
    std::future<void> screenshot;
    int screenshots_taken = 0;
    double idle_seconds = 0;
    double seconds_since_input = 0;
    double seconds_since_refresh = 0;
    bool saving_fails = false;
    bool has_quit = false;
};

App::App(const Options& options, const fs::path& root) : state_(std::make_unique<State>(options, root)) {}

App::~App() = default;

void App::frame(double seconds) {
    state_->frame(seconds);
}

void App::open(const Scene& scene) {
    state_->screens = scene.open(state_->context);
}

bool App::has_quit() const {
    return state_->has_quit;
}

bool App::is_resting() const {
    return state_->is_resting();
}

const Screen& App::screen() const {
    return *state_->screens.back();
}

const sim::World* App::world() const {
    return state_->shown_world();
}

Context& App::context() {
    return state_->context;
}

platform::Window& App::window() {
    return state_->window;
}

} // namespace meatslicer::app
