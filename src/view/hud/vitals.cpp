// The butcher's own panels: health, weapons and what he carries.
#include "meatslicer/view/ui/card.hpp"
#include "meatslicer/view/ui/player_marks.hpp"
#include "meatslicer/view/ui/wording.hpp"
#include "view/effects/party.hpp"
#include "view/hud/guns.hpp"
#include "view/hud/parts.hpp"

#include <fmt/format.h>

#include <cmath>

namespace meatslicer::view::hud {
namespace {

using core::Rect;
using core::Vec2;

constexpr int most_large_hearts = 6;
constexpr double large_heart_size = 24;
constexpr int hearts_a_row = 10;
constexpr int most_hearts_a_row = 18;
constexpr double heart_size = 16;
constexpr double low_ammo = 0.25;
constexpr double vitals_width = 196;
constexpr double timer_height = 35;
constexpr int xp_notches = 5;

int hearts_in(int points) {
    return (points + 1) / 2;
}

/// The red ones, full or hollow. Shields follow them.
int red_hearts_of(const sim::Player& player) {
    return hearts_in(std::max(player.hp, player.max_hp));
}

int hearts_of(const sim::Player& player) {
    return red_hearts_of(player) + hearts_in(player.shield);
}

void draw_heart(const HudFrame& frame, int index, Vec2 at, bool large) {
    const sim::Player& player = frame.player;
    const auto draw = [&](std::string_view kind, int points, double flash = 0) {
        if (points > 0) {
            frame.ui.picture(fmt::format("ui/{}{}{}", kind, points == 1 ? "_half" : "", large ? "/large" : ""), at,
                             {.flash = flash});
        }
    };
    if (const int red = red_hearts_of(player); index >= red) {
        draw("shield", player.shield - 2 * (index - red));
        return;
    }
    const double throb = is_failing(player) ? 0.45 * std::max(0.0, std::sin(frame.ui.clock() * 7)) : 0;
    draw("hollow", player.max_hp - 2 * index);
    draw("soul", player.hp > player.max_hp ? player.hp - 2 * index : 0);
    draw("heart", std::min(player.hp, player.max_hp) - 2 * index, throb);
}

/// For more hearts than can be shown.
void draw_health_figures(const HudFrame& frame, Rect area, double red_width, Face face) {
    Ui& ui = frame.ui;
    const sim::Player& player = frame.player;
    ui.picture("ui/heart", cut_left(area, heart_size, 4).centre());
    const std::string red = fmt::format("{}/{}", player.hp, player.max_hp);
    ui.text(cut_left(area, red_width), ui.fonts().width(red, face) <= red_width ? red : fmt::to_string(player.hp),
            frame.style(face, palette::bone));
    ui.picture("ui/shield", cut_left(area, heart_size, 4).centre());
    ui.text(area, compact(std::int64_t{player.shield}), frame.style(face, palette::frost));
}

void draw_hearts(const HudFrame& frame, const Rect& area) {
    const int count = hearts_of(frame.player);
    if (count > 2 * most_hearts_a_row) {
        draw_health_figures(frame, area, 84, Face::label);
        return;
    }
    const int across = std::max(hearts_a_row, (count + 1) / 2);
    const bool large = count <= most_large_hearts;
    const double size = large ? large_heart_size : heart_size;
    const double pitch = large ? size : (area.width() - size) / (across - 1);
    for (int index = 0; index < count; ++index) {
        const int row = index / across;
        const Vec2 at{area.left + size / 2 + index % across * pitch,
                      count <= across ? area.centre().y : area.top + 8 + row * 12};
        draw_heart(frame, index, at, large);
    }
}

/// A lit rim and notches, so that it reads as a gauge even when it is empty.
void draw_xp(const HudFrame& frame, Rect row) {
    Ui& ui = frame.ui;
    ui.text(cut_left(row, 16, 2), "XP", frame.style(Face::small, palette::teal));
    ui.bar(row, frame.player.xp / sim::xp_needed(frame.content, frame.player.level), palette::teal);
    for (int notch = 1; notch < xp_notches; ++notch) {
        const double x = std::round(row.left + row.width() * notch / xp_notches);
        ui.painter().fill({x, row.top, x + 1, row.bottom}, palette::teal.shaded(0.45));
    }
    ui.outline(row, palette::teal.shaded(0.7));
}

void draw_clock(const HudFrame& frame, const Rect& box) {
    frame.back(box);
    const std::string time = race_time(frame.world.won_at > 0 ? frame.world.won_at : frame.world.play_ticks);
    const Rect inside = padded(box, 10);
    const Face face = frame.ui.fitting_face(time, inside.width(), {Face::heading, Face::label, Face::small});
    frame.ui.text(inside, time, frame.style(face, palette::bone));
}

void draw_party_level(const HudFrame& frame, const Rect& box) {
    frame.back(box);
    Rect rest = padded(box, 6, 4);
    draw_xp(frame, cut_bottom(rest, 10));
    frame.ui.text(cut_left(rest, 16, 2), "LV", frame.style(Face::small, palette::ash));
    frame.ui.outside_text(rest, fmt::to_string(frame.player.level), frame.style(Face::heading, palette::brass));
}

void draw_active(const HudFrame& frame, Rect& row) {
    const sim::Arms& arms = frame.player.arms;
    const sim::ActiveRow& active = frame.content[arms.active];
    const bool ready = arms.active_charges >= active.cost;
    constexpr double room_for_lamps = 46;
    const Rect box = cut_left(row, 42 + room_for_lamps, 2);
    frame.back(box);
    Rect rest = padded(box, 4, 3);
    frame.ui.picture_within("active/" + active.id, cut_left(rest, 33, 1), 1, ready ? platform::white : palette::soot);
    const Rect lamps = cut_bottom(rest, 14);
    const double pitch = std::min(11.0, room_for_lamps / std::max(active.cost, 1));
    for (int lamp = 0; lamp < active.cost; ++lamp) {
        frame.ui.picture(lamp < arms.active_charges ? "ui/lamp_on" : "ui/lamp_off",
                         lamps.centre() + Vec2{(lamp - (active.cost - 1) / 2.0) * pitch, 0});
    }
    const auto dimmed = frame.ui.painter().fade(ready ? 1 : 0.35);
    draw_prompt(frame, frame.buttons().use, rest.centre());
}

/// The icon of whatever set a timer running, or nothing for one that is not shown.
std::string timer_icon(const sim::Content& content, sim::Timer timer) {
    const auto active = [&content](sim::ActiveEffect effect) {
        const auto row = std::ranges::find(content.actives, effect, &sim::ActiveRow::effect);
        return row != content.actives.end() ? "active/" + row->id : std::string();
    };
    switch (timer) {
    case sim::Timer::storm: return active(sim::ActiveEffect::storm);
    case sim::Timer::draught: return active(sim::ActiveEffect::draught);
    case sim::Timer::slow_time: return active(sim::ActiveEffect::slow_time);
    case sim::Timer::panic: return active(sim::ActiveEffect::panic);
    default: return {};
    }
}

} // namespace

void draw_prompt(const HudFrame& frame, const std::optional<platform::Control>& control, Vec2 centre) {
    if (control) {
        frame.ui.prompts().draw(frame.ui.painter(), *control, frame.buttons().style, centre);
    }
}

double prompt_width(const HudFrame& frame, const std::optional<platform::Control>& control) {
    return control ? frame.ui.prompts().width(*control, frame.buttons().style) : 0;
}

void draw_row_of_hearts(const HudFrame& frame, Rect row) {
    constexpr double least_pitch = 7;
    const int count = hearts_of(frame.player);
    const double pitch = std::min(heart_size + 1, std::floor((row.width() - heart_size) / std::max(count - 1, 1)));
    if (pitch < least_pitch) {
        draw_health_figures(frame, row, row.width() - 2 * heart_size - 24, Face::small);
        return;
    }
    for (int index = 0; index < count; ++index) {
        draw_heart(frame, index, {row.left + heart_size / 2 + index * pitch, std::floor(row.centre().y)}, false);
    }
}

void draw_vitals(const HudFrame& frame) {
    const sim::Player& player = frame.player;
    Rect band = places::top_left;
    const Rect box = cut_left(band, vitals_width);
    const auto placed = frame.place(Panel::vitals, box);
    frame.back(box);
    Rect rest = padded(box, 6, 3);
    Rect level = cut_left(rest, 28, 4);
    frame.ui.text(cut_top(level, 12), "LV", frame.style(Face::small, palette::ash, Align::centre));
    const std::string figure = fmt::to_string(player.level);
    frame.ui.outside_text(
        level, figure,
        frame.style(frame.ui.fitting_face(figure, level.width(), {Face::heading, Face::label, Face::small}),
                    palette::brass, Align::centre));
    draw_xp(frame, cut_bottom(rest, 10));
    draw_hearts(frame, rest);
}

void draw_arms(const HudFrame& frame) {
    Ui& ui = frame.ui;
    const sim::Arms& arms = frame.player.arms;
    const sim::WeaponRow& weapon = frame.content[sim::weapon_in_hand(frame.player, frame.content)];
    Rect band = places::top_left;
    band.left += vitals_width + 2;
    if (arms.bandolier.is_worn()) {
        draw_guns(frame, band);
        return;
    }
    const Rect box = cut_left(
        band, arms.special ? band.width() : std::min(band.width(), ui.fonts().width(weapon.name, Face::small) + 68));
    const auto placed = frame.place(Panel::arms, box);
    frame.back(box);
    Rect rest = padded(box, 5, 4);
    ui.picture_within("weapon/" + weapon.id, cut_left(rest, 48, 3));

    if (arms.special) {
        const Rect holster = cut_right(rest, 38, 3);
        draw_holstered(frame, {holster.left, holster.top, holster.right, holster.top + 22});
        draw_prompt(frame, frame.buttons().swap,
                    {holster.right - prompt_width(frame, frame.buttons().swap) / 2, holster.bottom - 8});
    }
    ui.text(cut_top(rest, 15), weapon.name, frame.style(Face::small, palette::bone));
    draw_ammo(frame, rest);
}

void draw_holstered(const HudFrame& frame, const Rect& box) {
    const sim::Arms& arms = frame.player.arms;
    const sim::WeaponRef holstered = arms.special_in_hand ? sim::sidearm_of(frame.player, frame.content) : arms.special;
    const bool empty = !arms.special_in_hand && !arms.endless_ammo && arms.ammo <= 0;
    frame.ui.picture_within("weapon/" + frame.content[holstered].id, box, 1, empty ? palette::soot : platform::white);
}

void draw_ammo(const HudFrame& frame, Rect row) {
    Ui& ui = frame.ui;
    const sim::Arms& arms = frame.player.arms;
    if (!arms.special_in_hand || arms.endless_ammo) {
        ui.text(cut_left(row, 16, 4), "∞", frame.style(Face::strong, palette::brass));
    }
    if (!arms.special || arms.endless_ammo) {
        return;
    }
    // The holstered special's ammo stays in view, so that a swap is never a guess.
    const double share = arms.ammo / std::max(1, frame.content[arms.special].magazine);
    const platform::Color color = !arms.special_in_hand ? palette::ash
                                  : share < low_ammo    ? palette::alarm
                                                        : palette::brass;
    const std::string rounds = compact(std::ceil(arms.ammo));
    ui.text(cut_left(row, std::max(26.0, ui.fonts().width(rounds, Face::label)), 3), rounds,
            frame.style(Face::label, color));
    ui.bar(padded(row, 0, 6), share, color);
}

void draw_swap_hint(const HudFrame& frame) {
    Ui& ui = frame.ui;
    const sim::Player& player = frame.player;
    const std::string words = "Swap to " + frame.content[player.arms.special].name;
    const double key_width = prompt_width(frame, frame.buttons().swap);
    const Vec2 half{std::round((key_width + ui.fonts().width(words, Face::strong)) / 2) + 4, 11};
    // Bare lettering at the butcher's feet, where the eyes are and a plate would hide a threat.
    const Vec2 below = frame.on_screen(player.position) + Vec2{0, 50};
    Rect rest = kept_inside(Rect::around(below, half), whole_canvas.inset(2));
    draw_prompt(frame, frame.buttons().swap, cut_left(rest, key_width, 5).centre());
    ui.text(rest, words, {Face::strong, palette::brass, Align::left, true});
}

double draw_kit(const HudFrame& frame, double last_end) {
    constexpr double party_level_width = 98;
    Rect row = frame.world.is_shared() ? places::top_left : places::bottom_left;
    const auto placed = frame.place(Panel::kit, {row.left, row.top, std::max(row.left, last_end), row.bottom});
    if (frame.world.is_shared()) {
        draw_party_level(frame, cut_left(row, party_level_width, 2));
    } else if (frame.player.arms.active) {
        draw_active(frame, row);
    }
    if (sim::mode_of(frame.world, frame.content).timed) {
        draw_clock(frame, cut_left(row, 92, 2));
    }
    frame.mode.draw_kit(frame, row);
    return row.left;
}

void draw_timers(const HudFrame& frame, Rect& column) {
    for (std::size_t index = 0; index < core::enum_count<sim::Timer>(); ++index) {
        const auto timer = static_cast<sim::Timer>(index);
        const double left = frame.player.timers[timer];
        draw_timer(frame, column, left > 0 ? timer_icon(frame.content, timer) : "", left);
    }
    frame.mode.draw_timers(frame, column);
}

void draw_timer(const HudFrame& frame, Rect& column, std::string_view icon, double left) {
    if (left > 0 && !icon.empty()) {
        draw_reminder(frame, column, icon, fmt::format("{:.{}f}", left, left < 10 ? 1 : 0),
                      left < 2 ? palette::alarm : palette::bone);
    }
}

void draw_reminder(const HudFrame& frame, Rect& column, std::string_view icon, std::string_view figure,
                   platform::Color color) {
    constexpr double mark_size = 11;
    if (column.height() < timer_height) {
        return;
    }
    const Rect box = cut_top(column, timer_height);
    frame.back(box);
    Rect rest = padded(box, 4, 2);
    if (frame.world.is_shared()) {
        draw_player_mark(frame.ui, frame.player.index, cut_left(rest, mark_size).centre(), mark_size);
    }
    draw_slot(frame.ui, rest, icon, figure, color);
}

void draw_count(const HudFrame& frame, Rect& row, std::string_view icon, int count, platform::Color color) {
    const std::string figure = compact(std::int64_t{count});
    const Rect box = cut_left(row, std::max(34.0, 10 + frame.ui.fonts().width(figure, Face::label)), 2);
    frame.back(box);
    Rect rest = box.inset(4);
    frame.ui.text(cut_bottom(rest, 17), figure, frame.style(Face::label, color, Align::centre));
    frame.ui.picture_within(icon, rest);
}

void draw_stamina(const HudFrame& frame) {
    const sim::Player& player = frame.player;
    if (player.stamina < 1) {
        // Clear of the ring that a player stands in among friends.
        const Vec2 below = frame.on_screen(player.position) + Vec2{0, frame.world.is_shared() ? 41.0 : 32.0};
        frame.ui.bar(Rect::around(below, {18, 3}), player.stamina,
                     player.stamina < low_ammo ? palette::alarm : palette::fresh);
    }
}

} // namespace meatslicer::view::hud
