#include "meatslicer/view/ui/card.hpp"

#include "meatslicer/view/ui/layout.hpp"
#include "meatslicer/view/ui/wording.hpp"
#include "view/modes/mode_view.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <tuple>

namespace meatslicer::view {
namespace {

using core::Rect;

constexpr double margin = 10;
constexpr double header_height = 36;
constexpr double section_gap = 5;

struct Section {
    std::string_view text;
    TextStyle style;
};

std::array<Section, 3> sections_of(const Card& card) {
    return {{{card.effects, {Face::body}},
             {card.flavour, {Face::small, palette::ash}},
             {card.warning, {Face::strong, palette::alarm}}}};
}

double shared_area(const Rect& a, const Rect& b) {
    return std::max(0.0, std::min(a.right, b.right) - std::max(a.left, b.left)) *
           std::max(0.0, std::min(a.bottom, b.bottom) - std::max(a.top, b.top));
}

std::string supply_effect(const sim::Content& content, const sim::ModeRow& mode, sim::PickupKind kind) {
    const sim::Rules& rules = content.rules;
    switch (kind) {
    case sim::PickupKind::gem: return "Experience. A full bar opens a draft.";
    case sim::PickupKind::heart:
        return fmt::format("Heals {} HP. It waits on the floor until you need it.", rules.pickups.heart_heal);
    case sim::PickupKind::ammo:
        return fmt::format("Refills your special, up to {} of its magazine.", percent(rules.pickups.ammo_capacity));
    default: return view_of(mode).effect_of(content, kind);
    }
}

} // namespace

Card card_of(const sim::Content& content, sim::ItemRef item, int tier) {
    const sim::ItemRow& row = content[item];
    const std::string tiers = row.cap == 1 ? "one of a kind"
                              : tier == 0  ? fmt::format("up to tier {}", numeral(row.cap))
                                           : fmt::format("tier {} of {}", numeral(tier), numeral(row.cap));
    return {.icon = "item/" + row.id,
            .name = row.name,
            .kind = fmt::format("{} item · {}", as_words(core::name_of(row.band)), tiers),
            .accent = band_color(row.band),
            .effects = listed(words::describe(content, item)),
            .flavour = row.text};
}

Card card_of(const sim::Content& content, sim::PerkRef perk, int stacks) {
    const sim::PerkRow& row = content[perk];
    return {.icon = "perk/" + row.id,
            .name = row.name,
            .kind = stacks > 1 ? fmt::format("Perk · {} stacks, each:", stacks) : "Perk",
            .accent = palette::fresh,
            .effects = listed(words::describe(content, row.effects, row.grant)),
            .flavour = row.text};
}

Card card_of(const sim::Content& content, sim::WeaponRef weapon) {
    const sim::WeaponRow& row = content[weapon];
    return {.icon = "weapon/" + row.id,
            .name = row.name,
            .kind = weapon == content.rules.player.sidearm ? "Sidearm" : "Special weapon",
            .effects = listed(words::describe(content, weapon)),
            .flavour = row.text};
}

Card card_of(const sim::Content& content, sim::ActiveRef active) {
    const sim::ActiveRow& row = content[active];
    return {.icon = "active/" + row.id,
            .name = row.name,
            .kind = fmt::format("Active · {} charge{}", row.cost, row.cost == 1 ? "" : "s"),
            .accent = palette::frost,
            .effects = words::describe(content, active)};
}

Card card_of(const sim::Content& content, const sim::ModeRow& mode, sim::PickupKind kind, sim::Key key) {
    return {.icon = supply_sprite(kind, key),
            .name = as_words(core::name_of(kind)),
            .kind = "Supply",
            .effects = supply_effect(content, mode, kind)};
}

double card_height(const Ui& ui, const Card& card) {
    double height = 2 * margin + header_height;
    for (const Section& section : sections_of(card)) {
        if (!section.text.empty()) {
            height += section_gap + ui.paragraph_height(section.text, section.style.face, card_width - 2 * margin);
        }
    }
    return card.changes.empty() ? height
                                : height + 2 * section_gap + change_height * static_cast<double>(card.changes.size());
}

Rect place_card(const Ui& ui, const Card& card, const Rect& subject, const Rect& bounds, std::span<const Rect> offers,
                std::span<const Rect> others) {
    constexpr std::size_t most_edges = 32;
    const double height = card_height(ui, card);
    // The best place is centred on the subject, or else against the edge of something.
    std::vector lefts{subject.centre().x - card_width / 2, subject.left - card_width, subject.right};
    std::vector tops{subject.top - height, subject.bottom, subject.centre().y - height / 2};
    for (const std::span<const Rect> boxes : {others, offers}) {
        for (auto box = boxes.begin(); box != boxes.end() && lefts.size() < most_edges; ++box) {
            lefts.insert(lefts.end(), {box->left - card_width, box->right});
            tops.insert(tops.end(), {box->top - height, box->bottom});
        }
    }
    std::vector<Rect> places;
    for (const double top : tops) {
        for (const double left : lefts) {
            places.push_back(kept_inside(Rect::sized(std::round(left), std::round(top), card_width, height), bounds));
        }
    }
    const auto harm = [&](const Rect& place) {
        const auto hidden = [&place](std::span<const Rect> boxes) {
            return std::accumulate(boxes.begin(), boxes.end(), 0.0,
                                   [&](double sum, const Rect& box) { return sum + shared_area(place.inset(1), box); });
        };
        const double gap = core::distance(place.clamp(subject.centre()), subject.centre());
        return std::tuple{hidden(offers), hidden({&subject, 1}), hidden(others),
                          gap + core::distance(place.centre(), subject.centre())};
    };
    return *std::ranges::min_element(places, {}, harm);
}

void draw_card(Ui& ui, const Card& card, const Rect& box) {
    if (LayoutLog* log = ui.log()) {
        // A card is meant to lie over other things, even over part of a word.
        std::erase_if(log->texts, [&](const LayoutLog::Text& text) { return box.overlaps(text.extent); });
    }
    ui.painter().fill(moved(box, {3, 4}), palette::night.faded(0.6));
    ui.panel(box, Surface::plate);
    ui.outline(box.inset(1), card.accent.faded(0.5));
    ui.painter().fill({box.left + 8, box.top + 1, box.right - 8, box.top + 3}, card.accent);
    Rect rest = box.inset(margin);
    Rect header = cut_top(rest, header_height);
    ui.picture_within(card.icon, cut_left(header, card.icon.starts_with("weapon/") ? 50 : 36, 8));
    ui.text(cut_top(header, 20), card.name, {Face::label, card.accent});
    ui.text(header, card.kind, {Face::small, palette::ash});
    for (const Section& section : sections_of(card)) {
        if (!section.text.empty()) {
            rest.top += section_gap;
            rest.top = ui.paragraph(rest, section.text, section.style,
                                    section.style.face == Face::body ? std::optional(palette::brass) : std::nullopt);
        }
    }
    if (!card.changes.empty()) {
        rest.top += section_gap;
        ui.painter().fill(cut_top(rest, 1, section_gap - 1), palette::soot.faded(0.6));
    }
    for (const words::Change& change : card.changes) {
        draw_change(ui, cut_top(rest, change_height), change, Ground::steel);
    }
}

void draw_change(Ui& ui, Rect row, const words::Change& change, Ground ground) {
    const bool paper = ground == Ground::paper;
    const platform::Color good = paper ? palette::green_ink : palette::fresh;
    const platform::Color bad = paper ? palette::red_ink : palette::alarm;
    const std::string before = change.before + " →";
    ui.text(cut_right(row, ui.fonts().width(change.after, Face::strong), 4), change.after,
            {Face::strong, change.better ? good : bad});
    ui.text(cut_right(row, ui.fonts().width(before, Face::small), 4), before,
            {Face::small, paper ? palette::faint_ink : palette::ash});
    ui.text(row, as_words(change.name), {Face::small, paper ? palette::ink : palette::bone});
}

void draw_slot(Ui& ui, const Rect& box, std::string_view icon, std::string_view corner, platform::Color color) {
    constexpr double largest_small_slot = 28;
    const std::string small = fmt::format("{}/small", icon);
    ui.picture_within(box.width() <= largest_small_slot && ui.sprites().find(small) ? small : icon, box);
    if (corner.empty()) {
        return;
    }
    const double width = std::min(ui.fonts().width(corner, Face::small) + 2, box.width());
    const Rect chip{box.right - width, box.bottom - 11, box.right, box.bottom};
    ui.painter().fill(chip, palette::night.faded(0.9));
    ui.text(chip, corner, {Face::small, color, Align::centre});
    if (corner == "I") {
        // Bars above and below, as on a clock's face: without them an I is only a stroke.
        ui.painter().fill({chip.left, chip.top + 1, chip.right, chip.top + 2}, color);
        ui.painter().fill({chip.left, chip.bottom - 1, chip.right, chip.bottom}, color);
    }
}

} // namespace meatslicer::view
