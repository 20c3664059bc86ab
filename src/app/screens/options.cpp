#include "app/screens/common.hpp"

#include <algorithm>
#include <utility>
#include <variant>

namespace meatslicer::app {
namespace {

using storage::Settings;

struct Slider {
    double Settings::*value;
    view::SliderRange range{};
};
struct FrameCap {};
struct HudStyleChoice {};

struct Option {
    std::string_view tab;
    std::string_view label;
    std::variant<bool Settings::*, Slider, FrameCap, HudStyleChoice> control;
    std::string_view help;
};

const auto options = std::to_array<Option>({
    {"Display", "Fullscreen", &Settings::fullscreen, "F11 and Alt+Enter switch it from anywhere."},
    {"Display", "HD Remaster", &Settings::hd_remaster,
     "Smooth art and lettering at the window's full resolution, in place of crisp pixels."},
    {"Display", "Whole-number scaling", &Settings::whole_number_scaling,
     "Keeps every pixel the same size, at the price of wider borders."},
    {"Display", "Vsync", &Settings::vsync, "Waits for the display, so that the picture never tears."},
    {"Display", "Frame cap", FrameCap{},
     "The most frames drawn in a second. The game itself runs at the same speed under any cap."},
    {"Display", "HUD style", HudStyleChoice{},
     "Full shows everything, Minimal the vitals and map, Work order a ticket with your next job, Developer the live "
     "numbers."},
    {"Display", "HUD opacity", Slider{&Settings::hud_alpha, {0.25, 1}}, "The boss's bar and the toasts stay solid."},
    {"Sound", "Effects", Slider{&Settings::sfx_volume}, "Weapons, creatures and menus."},
    {"Sound", "Music", Slider{&Settings::music_volume},
     "The soundtrack follows the game, unless the jukebox holds a track."},
    {"Sound", "Mute", &Settings::muted, "Silences everything and keeps the two volumes."},
    {"Comfort", "Screen shake", Slider{&Settings::shake}, "Shake never moves your aim."},
    {"Comfort", "Flashes", Slider{&Settings::flashes}, "The strength of flashes that fill the screen."},
    {"Comfort", "Gore", Slider{&Settings::gore}, "How much blood and offal is thrown about."},
    {"Comfort", "Damage numbers", &Settings::damage_numbers, "A running total over each enemy that you hurt."},
    {"Comfort", "Your effects' opacity", Slider{&Settings::own_effects_alpha, {0.1, 1}},
     "Thins your own shots and blasts, so that hostile ones stand out in a big build."},
    {"Comfort", "Colour-blind palette", &Settings::colour_blind,
     "Draws hostile shots and warnings in azure in place of magenta."},
    {"Assists", "Auto-fire", &Settings::auto_fire,
     "Fires whenever an enemy is in the room. The run is marked as assisted."},
    {"Assists", "Auto-aim", &Settings::auto_aim, "Aims at the nearest enemy. The run is marked as assisted."},
    {"Assists", "Game speed", Slider{&Settings::game_speed, {0.5, 1}},
     "Slows the whole game. Below 100% the run is marked as assisted."},
    {"Assists", "Auto-Draft", &Settings::autoperk,
     "Takes a random perk at each level, with no pause. The run is not marked."},
    {"Pad", "Move dead zone", Slider{&Settings::move_dead_zone, dead_zone_range},
     "Raise it if you walk with your thumb off the left stick."},
    {"Pad", "Aim dead zone", Slider{&Settings::aim_dead_zone, dead_zone_range},
     "Raise it if the aim wanders with your thumb off the right stick."},
    {"Pad", "Aim assist", &Settings::aim_assist, "Bends the stick's aim toward an enemy close to it."},
    {"Pad", "Rumble", Slider{&Settings::rumble}, "How hard the pad kicks."},
});

void choose_frame_cap(Menu& menu, const Rect& row, std::string_view label, int& cap) {
    // A cap written into the settings file by hand is offered too.
    std::vector caps{0, 30, 60, 90, 120, 144, 165, 240};
    const auto place = std::ranges::lower_bound(caps, cap);
    int index = static_cast<int>(place - caps.begin());
    if (place == caps.end() || *place != cap) {
        caps.insert(place, cap);
    }
    std::vector<std::string> names;
    std::ranges::transform(caps, std::back_inserter(names),
                           [](int each) { return each == 0 ? "Match the display" : fmt::to_string(each); });
    menu.chooser(row, label, index, names);
    cap = caps[index];
}

void choose_hud_style(Menu& menu, const Rect& row, std::string_view label, storage::HudStyle& style) {
    std::vector<std::string> names;
    for (const storage::HudStyle each : core::all_of<storage::HudStyle>()) {
        names.push_back(view::as_words(core::name_of(each)));
    }
    int index = static_cast<int>(style);
    menu.chooser(row, label, index, names);
    style = static_cast<storage::HudStyle>(index);
}

void work_option(Menu& menu, const Rect& row, const Option& option, Settings& settings) {
    if (const auto* flag = std::get_if<bool Settings::*>(&option.control)) {
        menu.toggle(row, option.label, settings.**flag);
    } else if (const auto* slider = std::get_if<Slider>(&option.control)) {
        menu.slider(row, option.label, settings.*slider->value, slider->range);
    } else if (std::holds_alternative<FrameCap>(option.control)) {
        choose_frame_cap(menu, row, option.label, settings.frame_cap);
    } else {
        choose_hud_style(menu, row, option.label, settings.hud_style);
    }
}

/// Where each stick is once its dead zone is taken off, so that drift can be seen and tuned away.
void draw_sticks(Ui& ui, const Rect& area) {
    constexpr double radius = 40;
    const std::array sticks{std::pair{"Move", ui.input().left_stick}, std::pair{"Aim", ui.input().right_stick}};
    for (int index = 0; index < std::ssize(sticks); ++index) {
        const auto& [name, tilt] = sticks[index];
        Rect rest = padded(grid_cell(area, 2, 1, index), 56);
        const Vec2 centre = cut_left(rest, 2 * radius, 16).centre();
        const bool resting = tilt == Vec2{};
        const platform::Color color = resting ? palette::fresh : palette::brass;
        ui.painter().ring(centre, 0, radius, palette::night, palette::night);
        ui.painter().ring(centre, radius - 2, radius, palette::soot, palette::soot);
        ui.painter().fill(Rect::around(centre, {radius, 0.5}), palette::soot);
        ui.painter().fill(Rect::around(centre, {0.5, radius}), palette::soot);
        ui.painter().ring(centre + tilt * (radius - 8), 0, 7, color, color.shaded(0.7));
        rest = padded(rest, 0, rest.height() / 2 - 20);
        ui.text(cut_top(rest, 22), fmt::format("{} stick", name), {Face::label});
        ui.text(rest, resting ? "At rest" : "Tilted", {Face::body, color});
    }
}

class Options final : public Screen {
public:
    explicit Options(int tab) : tab_(tab) {
        for (const Option& option : options) {
            if (tabs_.empty() || tabs_.back() != option.tab) {
                tabs_.emplace_back(option.tab);
            }
        }
        menu_.set_focus(std::string(std::ranges::find(options, tabs_[tab], &Option::tab)->label));
    }

    std::string_view name() const override { return "options"; }
    bool rests() const override { return true; }

    Transition frame(Context& context) override {
        Ui& ui = context.ui;
        menu_.begin(ui);
        draw_backdrop(context);
        const auto entrance = menu_.enter();
        Rect rest = draw_sheet(ui, {140, 70, 820, 580}, "Options");
        menu_.tabs(cut_top(rest, 34, 12), tabs_, tab_);
        const Rect footer = cut_bottom(rest, 36, 10);
        const Rect slip = cut_bottom(rest, 56, 10);

        std::string_view help = "Changes take effect at once, and are remembered.";
        for (const Option& option : options) {
            if (option.tab == tabs_[tab_]) {
                work_option(menu_, cut_top(rest, 40), option, context.settings);
                ui.painter().fill(cut_top(rest, 1), palette::soot.faded(0.3));
                help = menu_.focus() == option.label ? option.help : help;
            }
        }
        if (tabs_[tab_] == "Sound") {
            work_jukebox(context, menu_, Rect::around(rest.centre(), {200, 44}));
        } else if (tabs_[tab_] == "Pad") {
            draw_sticks(ui, rest);
        }
        ui.panel(slip, Surface::tag);
        const Rect words = padded(slip, 18);
        ui.paragraph(padded(words, 0, (words.height() - ui.paragraph_height(help, Face::body, words.width())) / 2),
                     help, {Face::body, palette::ink, Align::centre});

        const bool leaves = menu_.back_button(grid_cell(footer, 2, 1, 0, 8));
        if (menu_.button(grid_cell(footer, 2, 1, 1, 8), "Rebind controls")) {
            return Transition::push(make_rebinding());
        }
        return leaves ? Transition::pop() : Transition{};
    }

private:
    Menu menu_;
    std::vector<std::string> tabs_;
    int tab_;
};

} // namespace

ScreenPtr make_options(int tab) {
    return std::make_unique<Options>(tab);
}

} // namespace meatslicer::app
