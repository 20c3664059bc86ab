#include "view/hud/guns.hpp"

#include "meatslicer/sim/guns.hpp"
#include "meatslicer/view/hud/places.hpp"
#include "meatslicer/view/ui/layout.hpp"
#include "meatslicer/view/ui/wording.hpp"
#include "view/hud/parts.hpp"

#include <fmt/format.h>

#include <cmath>

namespace meatslicer::view::hud {
namespace {

using core::Rect;

constexpr double low_share = 0.25;
constexpr double slot_height = 18;
constexpr double gauge_width = 3;
/// More rounds than this are one bar.
constexpr int most_pips = 10;

bool counts_rounds(const HudFrame& frame, const sim::Gun& gun) {
    return frame.content[gun.weapon].magazine > 0 && !frame.player.arms.endless_ammo;
}

platform::Color colour_of_magazine(const HudFrame& frame, const sim::Gun& gun) {
    return gun.loaded <= low_share * frame.content[gun.weapon].magazine ? palette::alarm : palette::brass;
}

void draw_gun_slot(const HudFrame& frame, Rect box, int slot) {
    Ui& ui = frame.ui;
    const sim::Bandolier& bandolier = frame.player.arms.bandolier;
    const sim::Gun& gun = bandolier.guns[slot];
    const bool can_fire = gun.found && sim::has_rounds(frame.content, frame.player, gun);
    if (slot == bandolier.in_hand) {
        ui.painter().fill(box, palette::blood.shaded(0.75));
        ui.outline(box, palette::bone);
    }
    box = padded(box, 2);
    ui.text(cut_left(box, 9), fmt::to_string(slot + 1),
            frame.style(Face::small,
                        can_fire    ? palette::bone
                        : gun.found ? palette::alarm
                                    : palette::soot,
                        Align::centre));
    if (!gun.found) {
        ui.painter().fill(Rect::around(box.centre(), {8, 0.5}), palette::soot.faded(0.6));
        return;
    }
    Rect gauge = padded(cut_right(box, gauge_width), 0, 2);
    draw_icon(ui, box, "weapon/" + frame.content[gun.weapon].id, can_fire ? platform::white : palette::soot);
    if (counts_rounds(frame, gun)) {
        const double most =
            frame.content[gun.weapon].magazine + sim::reserve_capacity(frame.world, frame.content, frame.player, gun);
        const double share = std::min(1.0, (gun.loaded + gun.reserve) / most);
        ui.painter().fill(gauge, palette::night);
        ui.painter().fill(cut_bottom(gauge, std::ceil(gauge.height() * share)),
                          share < low_share ? palette::alarm : palette::brass);
    }
}

void draw_gun_slots(const HudFrame& frame) {
    constexpr double margin = 3;
    const int count = static_cast<int>(frame.player.arms.bandolier.guns.size());
    Rect box = places::upper_right;
    box.bottom = box.top + 2 * margin + count * slot_height;
    const auto placed = frame.place(Panel::guns, box);
    frame.back({box.left, box.top, box.right + margin, box.bottom});
    Rect rest{box.left + margin, box.top + margin, box.right, box.bottom};
    for (int slot = 0; slot < count; ++slot) {
        draw_gun_slot(frame, cut_top(rest, slot_height), slot);
    }
}

void draw_magazine(const HudFrame& frame, const Rect& box, platform::Color color) {
    const sim::Bandolier& bandolier = frame.player.arms.bandolier;
    const int magazine = frame.content[bandolier.held().weapon].magazine;
    if (bandolier.reloading > 0) {
        frame.ui.bar(box, reloaded_share(bandolier), palette::bone);
        return;
    }
    frame.ui.bar(box, 1.0 * bandolier.held().loaded / magazine, color);
    for (int pip = 1; magazine <= most_pips && pip < magazine; ++pip) {
        const double x = std::round(box.left + box.width() * pip / magazine);
        frame.ui.painter().fill({x, box.top, x + 1, box.bottom}, palette::night);
    }
}

void draw_gun_in_hand(const HudFrame& frame, const Rect& box) {
    Ui& ui = frame.ui;
    const sim::Gun& gun = frame.player.arms.bandolier.held();
    const sim::WeaponRow& row = frame.content[gun.weapon];
    const auto placed = frame.place(Panel::arms, box);
    frame.back(box);
    Rect rest = padded(box, 6, 4);
    ui.picture_within("weapon/" + row.id, cut_left(rest, 48, 4));
    if (!counts_rounds(frame, gun)) {
        ui.text(cut_right(rest, 20), "∞", frame.style(Face::strong, palette::brass, Align::right));
        ui.outside_text(rest, row.name, frame.style(Face::small, palette::bone));
        return;
    }
    const platform::Color color = colour_of_magazine(frame, gun);
    const std::string reserve = "/ " + compact(std::floor(gun.reserve));
    const std::string loaded = compact(std::int64_t{gun.loaded});
    ui.text(cut_right(rest, std::max(32.0, ui.fonts().width(reserve, Face::label)), 3), reserve,
            frame.style(Face::label, gun.reserve < 1 ? palette::alarm : palette::bone));
    ui.text(cut_right(rest, std::max(24.0, ui.fonts().width(loaded, Face::heading)), 4), loaded,
            frame.style(Face::heading, color, Align::right));
    ui.outside_text(cut_top(rest, 15), row.name, frame.style(Face::small, palette::bone));
    draw_magazine(frame, padded(rest, 0, 5), color);
}

} // namespace

void draw_guns(const HudFrame& frame, const Rect& box) {
    draw_gun_in_hand(frame, box);
    draw_gun_slots(frame);
}

void draw_guns_briefly(const HudFrame& frame, Rect row) {
    constexpr double pip_width = 3;
    Ui& ui = frame.ui;
    const sim::Bandolier& bandolier = frame.player.arms.bandolier;
    for (int slot = static_cast<int>(bandolier.guns.size()) - 1; slot >= 0; --slot) {
        const sim::Gun& gun = bandolier.guns[slot];
        const bool in_hand = slot == bandolier.in_hand;
        const platform::Color color = !gun.found                                           ? palette::soot.faded(0.6)
                                      : !sim::has_rounds(frame.content, frame.player, gun) ? palette::alarm
                                      : in_hand                                            ? palette::bone
                                                                                           : palette::brass;
        ui.painter().fill(padded(cut_right(row, pip_width, 1), 0, in_hand ? 2 : 6), color);
    }
    const sim::Gun& gun = bandolier.held();
    if (!counts_rounds(frame, gun)) {
        ui.text(row, "∞", frame.style(Face::strong, palette::brass));
        return;
    }
    const std::string loaded = compact(std::int64_t{gun.loaded});
    ui.text(cut_left(row, ui.fonts().width(loaded, Face::label), 2), loaded,
            frame.style(Face::label, bandolier.reloading > 0 ? palette::ash : colour_of_magazine(frame, gun)));
    ui.outside_text(row, "/" + compact(std::floor(gun.reserve)),
                    frame.style(Face::small, gun.reserve < 1 ? palette::alarm : palette::bone));
}

std::optional<Card> gun_card(const sim::Content& content, const sim::Player& player, const sim::Pickup& pickup) {
    if (pickup.kind == sim::PickupKind::ammo && pickup.weapon) {
        const sim::WeaponRow& row = content[pickup.weapon];
        return Card{.icon = "weapon/" + row.id,
                    .name = row.name + " ammo",
                    .kind = "Tagged supply",
                    .effects = "Two boxes, for this gun alone. It waits until there is room."};
    }
    if (pickup.kind == sim::PickupKind::ammo && sim::keeps_guns(player)) {
        return Card{.icon = "pickup/ammo",
                    .name = "Ammo",
                    .kind = "Supply",
                    .effects = "For the gun in your hand, or the emptiest if that one is full."};
    }
    if (!pickup.weapon || !(sim::keeps_guns(player) || sim::is_gun(content, pickup.weapon))) {
        return std::nullopt;
    }
    Card card = card_of(content, pickup.weapon);
    const int slot = sim::slot_of(player, pickup.weapon);
    card.kind = slot >= 0 ? fmt::format("Gun {}, yours to keep", slot + 1) : "For another butcher";
    return card;
}

} // namespace meatslicer::view::hud
