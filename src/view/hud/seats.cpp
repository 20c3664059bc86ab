// The HUD of a shared run: a plate for each player along the south wall.
#include "meatslicer/view/ui/card.hpp"
#include "meatslicer/view/ui/player_marks.hpp"
#include "view/hud/guns.hpp"
#include "view/hud/parts.hpp"

#include <fmt/format.h>

#include <cmath>

namespace meatslicer::view::hud {
namespace {

using core::Rect;

constexpr double gap = 2;
/// Each of only two has a wall to themselves.
constexpr double roomy_width = 290;
constexpr double mark_size = 16;
constexpr double weapon_width = 34;
constexpr double row_height = 19;
constexpr std::array<Panel, sim::max_players> panels{Panel::seat_1, Panel::seat_2, Panel::seat_3, Panel::seat_4};

/// Also for the next place, which nobody has taken yet.
Rect place_of_seat(const sim::World& world, int place) {
    Rect left = places::bottom_left;
    Rect right = places::bottom_right;
    if (world.players.size() > 2) {
        return grid_cell(place < 2 ? left : right, 2, 1, place % 2, gap);
    }
    const Rect second = cut_right(right, roomy_width, gap);
    return place == 0 ? cut_left(left, roomy_width) : place == 1 ? second : right;
}

void draw_back(const HudFrame& frame, const Rect& box) {
    if (!frame.plain()) {
        frame.plate(box);
        frame.ui.painter().fill({box.left + 1, box.top, box.right - 1, box.top + 2},
                                colour_of_player(frame.player.index));
    }
}

void draw_health(const HudFrame& frame, Rect row) {
    if (const int armor = frame.mode.armor_of(frame.world, frame.player); armor > 0) {
        const std::string count = fmt::to_string(armor);
        frame.ui.text(cut_right(row, frame.ui.fonts().width(count, Face::label), 2), count,
                      frame.style(Face::label, palette::fresh));
        frame.ui.picture("ui/plating", cut_right(row, 12, 3).centre());
    }
    draw_row_of_hearts(frame, row);
}

void draw_weapon_icon(const HudFrame& frame, const Rect& box) {
    frame.ui.picture_within("weapon/" + frame.content[sim::weapon_in_hand(frame.player, frame.content)].id, box);
}

void draw_weapon(const HudFrame& frame, Rect row, bool is_roomy) {
    const sim::Arms& arms = frame.player.arms;
    draw_weapon_icon(frame, cut_left(row, weapon_width, 4));
    if (arms.bandolier.is_worn()) {
        draw_guns_briefly(frame, row);
        return;
    }
    if (is_roomy && arms.special) {
        const std::optional<platform::Control>& swap = frame.buttons().swap;
        draw_prompt(frame, swap, cut_right(row, prompt_width(frame, swap), 2).centre());
        draw_holstered(frame, cut_right(row, weapon_width - 6, 6));
    }
    draw_ammo(frame, row);
}

void draw_active(const HudFrame& frame, Rect box) {
    const sim::Arms& arms = frame.player.arms;
    const sim::ActiveRow& active = frame.content[arms.active];
    const bool ready = arms.active_charges >= active.cost;
    Rect top = cut_top(box, row_height);
    frame.ui.picture_within("active/" + active.id, cut_left(top, row_height + 1, 2), 1,
                            ready ? platform::white : palette::soot);
    frame.ui.bar(padded(top, 0, 6), 1.0 * arms.active_charges / std::max(active.cost, 1),
                 ready ? palette::fresh : palette::frost);
    const auto dimmed = frame.ui.painter().fade(ready ? 1 : 0.35);
    // A long key's name must not run over the ammo.
    const double width = std::max(prompt_width(frame, frame.buttons().use), box.width());
    const auto fitted = frame.ui.painter().zoom(box.centre(), box.width() / width);
    draw_prompt(frame, frame.buttons().use, box.centre());
}

void draw_ghost(const HudFrame& frame, Rect box) {
    Ui& ui = frame.ui;
    const double left = frame.player.timers[sim::Timer::wail];
    const platform::Color colour = colour_of_player(frame.player.index);
    ui.picture_within(left > 0 ? "ghost/spent_0" : "ghost/ready_0", cut_left(box, box.height(), 4), 1,
                      platform::mix(platform::white, colour, 0.5));
    Rect top = cut_top(box, row_height);
    ui.text(cut_left(top, 44), "Ghost", frame.style(Face::label, colour));
    if (box.height() <= 0) {
        return;
    }
    ui.text(top, "Get to a friend", frame.style(Face::small, palette::ash, Align::right));
    const auto dimmed = ui.painter().fade(left > 0 ? 0.55 : 1);
    const std::optional<platform::Control>& fire = frame.buttons().fire;
    draw_prompt(frame, fire, cut_left(box, prompt_width(frame, fire), 4).centre());
    ui.text(cut_left(box, 26, 2), "Wail", frame.style(Face::small, palette::bone));
    ui.bar(padded(box, 0, 6), 1 - left / std::max(frame.content.rules.party.wail.rest, sim::dt), palette::frost);
}

void draw_seat(const HudFrame& frame, const Rect& box) {
    constexpr double active_width = 44;
    const sim::Player& player = frame.player;
    const auto placed = frame.place(panels[player.index], box);
    draw_back(frame, box);
    Rect rest{box.left + 4, box.top + 4, box.right - 5, box.bottom - 2};
    Rect badge = cut_left(rest, mark_size + 2, 3);
    const bool is_owed = player.draft.owed > 0 && frame.world.phase == sim::Phase::playing;
    draw_player_mark(frame.ui, player.index, (is_owed ? cut_top(badge, row_height) : badge).centre(), mark_size);
    if (is_owed) {
        frame.ui.painter().fill(padded(badge, 0, 3), palette::fresh);
        frame.ui.text(badge, fmt::format("+{}", std::min(player.draft.owed, 9)),
                      {Face::small, palette::night, Align::centre});
    }
    if (player.has_fallen() && !frame.world.over()) {
        draw_ghost(frame, rest);
        return;
    }
    if (player.arms.active) {
        draw_active(frame, cut_right(rest, active_width, 5));
    }
    draw_health(frame, cut_top(rest, row_height));
    draw_weapon(frame, rest, box.width() >= roomy_width);
}

/// One line, for when a screen has the south wall.
void draw_brief_seat(const HudFrame& frame) {
    const Rect box = grid_cell(places::top_left, 2, 2, frame.player.index, gap);
    const auto placed = frame.place(panels[frame.player.index], box);
    frame.back(box);
    Rect rest = padded(box, 4, 1);
    draw_player_mark(frame.ui, frame.player.index, cut_left(rest, mark_size, 4).centre(), mark_size - 2);
    if (frame.player.has_fallen() && !frame.world.over()) {
        draw_ghost(frame, rest);
        return;
    }
    draw_weapon_icon(frame, cut_right(rest, weapon_width, 4));
    draw_health(frame, rest);
}

/// In the first place that a newcomer could take.
void draw_invitation(const HudFrame& frame) {
    Ui& ui = frame.ui;
    for (int place = 0; place < sim::max_players && frame.options.join; ++place) {
        if (!sim::may_join(frame.world, frame.content, place)) {
            continue;
        }
        const Rect box = place_of_seat(frame.world, place);
        const auto placed = frame.place(panels[place], box);
        const auto faint = ui.painter().fade(0.8);
        const double key_width = prompt_width(frame, frame.options.join);
        const double width = mark_size + key_width + ui.fonts().width("Join", Face::label) + 10;
        Rect rest = Rect::around(box.centre(), {std::ceil(width / 2), Prompts::height / 2});
        frame.back(padded(rest, -6, -4));
        draw_player_outline(ui.painter(), place, cut_left(rest, mark_size, 5).centre(), {12, 12}, 1.5);
        draw_prompt(frame, frame.options.join, cut_left(rest, key_width, 5).centre());
        ui.text(rest, "Join", frame.style(Face::label, palette::bone));
        return;
    }
}

/// Up the side wall that is nearest to their plates.
void draw_timers_of_side(const HudFrame& frame, Panel panel, Rect column) {
    const auto placed = frame.place(panel, column);
    const auto is_left = [](const Rect& box) { return box.centre().x < whole_canvas.centre().x; };
    for (const sim::Player& player : frame.world.players) {
        if (player.is_standing() && is_left(place_of_seat(frame.world, player.index)) == is_left(column)) {
            draw_timers(frame.of(player), column);
        }
    }
}

} // namespace

void draw_seats(const HudFrame& frame) {
    for (const sim::Player& player : frame.world.players) {
        if (player.away) {
            continue;
        }
        if (frame.options.foot_is_taken) {
            draw_brief_seat(frame.of(player));
        } else {
            draw_seat(frame.of(player), place_of_seat(frame.world, player.index));
        }
    }
    draw_timers_of_side(frame, Panel::lower_tray, places::lower_left);
    draw_timers_of_side(frame, Panel::timers, places::lower_right);
    if (!frame.options.foot_is_taken) {
        draw_invitation(frame);
    }
}

} // namespace meatslicer::view::hud
