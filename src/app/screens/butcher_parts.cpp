#include "app/screens/butcher_parts.hpp"

#include "meatslicer/view/actors/actors.hpp"
#include "meatslicer/view/ui/player_marks.hpp"
#include "meatslicer/words/describe.hpp"

#include <algorithm>
#include <cmath>

namespace meatslicer::app {
namespace {

void draw_hearts(Ui& ui, const Rect& row, int hp) {
    const int count = (hp + 1) / 2;
    const double pitch = std::min(24.0, row.width() / std::max(count, 1));
    for (int heart = 0; heart < count; ++heart) {
        ui.picture(hp - 2 * heart == 1 ? "ui/heart_half/large" : "ui/heart/large",
                   row.centre() + Vec2{(heart - (count - 1) / 2.0) * pitch, 0});
    }
}

} // namespace

void draw_portrait(Ui& ui, const Rect& stage, const sim::ButcherRow& butcher, platform::Color light,
                   double brightness) {
    ui.painter().quad({{stage.left, stage.top}, light.faded(0.1)}, {{stage.right, stage.top}, light.faded(0.1)},
                      {{stage.right, stage.bottom}, light}, {{stage.left, stage.bottom}, light});
    ui.picture_within(view::portrait_of(ui.sprites(), butcher), stage, 1, platform::white.shaded(brightness));
}

void draw_starting_kit(Ui& ui, const sim::Content& content, const sim::RunSetup& setup, Rect area, double kept) {
    const sim::ButcherRow& butcher = content[setup.butcher];
    const bool equipped = content[setup.mode].butchers_have_rules();
    ui.paragraph(cut_top(area, 30, 2), butcher.text, {Face::small, palette::ash, Align::centre});
    draw_hearts(ui, cut_top(area, 24, 2), sim::start_run(content, setup).players.front().hp);
    const sim::WeaponRow& weapon = content[equipped && butcher.weapon ? butcher.weapon : content.rules.player.sidearm];
    Rect arms = cut_top(area, 38, 4);
    ui.picture_within("weapon/" + weapon.id, cut_left(arms, 48, 6));
    arms.top += std::floor((arms.height() - ui.paragraph_height(weapon.name, Face::strong, arms.width())) / 2);
    ui.paragraph(arms, weapon.name, {Face::strong, palette::bone});
    const std::string rules =
        equipped ? view::listed(words::describe(content, setup.butcher)) : "Starts with nothing but the sidearm.";
    const bool fits = ui.paragraph_height(rules, Face::body, area.width()) <= area.height() - kept;
    ui.paragraph(area, rules, {fits ? Face::body : Face::small, palette::bone}, palette::brass);
}

sim::ButcherRef butcher_after(const sim::Content& content, sim::ButcherRef butcher, int steps) {
    const int count = static_cast<int>(content.butchers.size());
    return {(std::max(butcher.index, 0) + steps + count) % count};
}

int sideways_step(const platform::FrameInput& input) {
    return (input.menu.right ? 1 : 0) - (input.menu.left ? 1 : 0);
}

void draw_choice_arrows(Ui& ui, const Rect& row, platform::Color color) {
    constexpr double inset = 8;
    ui.picture("ui/arrow_left", {row.left + inset, row.centre().y}, {.tint = color});
    ui.picture("ui/arrow_right", {row.right - inset, row.centre().y}, {.tint = color});
}

std::string player_name(int player) {
    return fmt::format("Player {}", player + 1);
}

void draw_place(Ui& ui, const Rect& box, int player, bool is_taken) {
    ui.panel(box, Surface::well);
    if (is_taken) {
        ui.painter().fill(box.inset(2), view::colour_of_player(player).faded(0.08));
        ui.outline(box, view::colour_of_player(player), 2);
    }
}

void draw_own_hint(Ui& ui, const Rect& row, const platform::FrameInput& device, Key key, PadButton button,
                   std::string_view words) {
    constexpr double gap = 5;
    const platform::Control control = device.device == platform::DeviceKind::pad ? platform::Control(button) : key;
    const double width = ui.prompts().width(control, device.pad_style);
    const double spare = row.width() - width - gap - ui.fonts().width(words, Face::small);
    Rect rest = row;
    rest.left += std::floor(std::max(0.0, spare / 2));
    ui.prompts().draw(ui.painter(), control, device.pad_style, cut_left(rest, width, gap).centre());
    ui.text(rest, words, {Face::small, palette::bone});
}

view::Hint join_hint(bool keyboard_is_free, std::string words) {
    view::Hint hint{{PadButton::start}, std::move(words)};
    if (keyboard_is_free) {
        hint.controls.emplace_back(Key::enter);
    }
    return hint;
}

} // namespace meatslicer::app
