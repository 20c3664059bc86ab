#include "meatslicer/view/ui/card.hpp"

#include "meatslicer/sim/guns.hpp"
#include "meatslicer/view/ui/layout.hpp"
#include "meatslicer/view/ui/wording.hpp"
#include "meatslicer/words/recipes.hpp"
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

constexpr double promise_title_height = 18;
constexpr double promise_indent = 32;

double promise_height(const Ui& ui, const Promise& promise) {
    const double width = card_width - 2 * margin - promise_indent;
    return promise_title_height + 4 +
           (promise.detail.empty() ? 0 : ui.paragraph_height(promise.detail, Face::small, width));
}

void draw_promise(Ui& ui, Rect box, const Promise& promise) {
    ui.painter().fill(padded(box, -4), promise.color.faded(0.14));
    draw_icon(ui, cut_left(box, promise_indent - 4, 4), ui.sprites().find(promise.icon) ? promise.icon : promise.seal);
    box.top += 2;
    ui.text(cut_top(box, promise_title_height), promise.title, {Face::label, promise.color});
    if (!promise.detail.empty()) {
        ui.paragraph(box, promise.detail, {Face::small});
    }
}

std::string supply_effect(const sim::Content& content, const sim::ModeRow& mode, sim::PickupKind kind) {
    const sim::Rules& rules = content.rules;
    switch (kind) {
    case sim::PickupKind::gem: return "Experience. A full bar opens a draft.";
    case sim::PickupKind::heart:
        return fmt::format("Heals {} HP. It waits on the floor until you need it.", rules.pickups.heart_heal);
    case sim::PickupKind::ammo: return "Ammo for your special weapon. What does not fit pays score.";
    default: return view_of(mode).effect_of(content, kind);
    }
}

} // namespace

Card card_of(const sim::Content& content, sim::ItemRef item, int tier, double power) {
    const sim::ItemRow& row = content[item];
    const std::string tiers = row.cap == 1 ? "one of a kind"
                              : tier == 0  ? fmt::format("up to tier {}", numeral(row.cap))
                                           : fmt::format("tier {} of {}", numeral(tier), numeral(row.cap));
    return {.icon = "item/" + row.id,
            .name = row.name,
            .kind = fmt::format("{} item · {}", as_words(core::name_of(row.band)), tiers),
            .accent = band_color(row.band),
            .effects = listed(words::describe(content, item, power)),
            .flavour = row.text};
}

Card card_of(const sim::Content& content, const sim::OwnedItem& owned, double power) {
    const sim::ItemRow& row = content[owned.item];
    Card card = card_of(content, owned.item, owned.tier);
    card.effects = listed(words::describe_held(content, row.effects, row.grant, owned.tier, power));
    return card;
}

Card card_of(const sim::Content& content, const sim::OwnedPerk& owned, double power) {
    const sim::PerkRow& row = content[owned.perk];
    Card card = card_of(content, owned.perk);
    card.kind += owned.stacks > 1 ? fmt::format(" · {} stacks", owned.stacks) : "";
    card.effects = listed(words::describe_held(content, row.effects, row.grant, owned.stacks, power));
    return card;
}

Card card_of(const sim::Content& content, sim::PerkRef perk) {
    const sim::PerkRow& row = content[perk];
    return {.icon = "perk/" + row.id,
            .name = row.name,
            .kind = "Perk",
            .accent = palette::fresh,
            .effects = listed(words::describe(content, row.effects, row.grant)),
            .flavour = row.text};
}

Card card_of(const sim::Content& content, sim::WeaponRef weapon) {
    const sim::WeaponRow& row = content[weapon];
    const std::string trick = words::trick_of(row);
    return {.icon = "weapon/" + row.id,
            .name = row.name,
            .kind = sim::is_gun(content, weapon)    ? "Gun"
                    : content[weapon].magazine == 0 ? "Sidearm"
                                                    : "Special weapon",
            .effects = (trick.empty() ? "" : trick + " ") + listed(words::describe(content, weapon)),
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

std::string emblem_of(const platform::Sprites& sprites, const sim::ZoneRow& zone) {
    return sprites.find("zone/" + zone.id) ? "zone/" + zone.id : "room/hatch_shaft";
}

double card_height(const Ui& ui, const Card& card) {
    double height = 2 * margin + header_height;
    for (const Section& section : sections_of(card)) {
        if (!section.text.empty()) {
            height += section_gap + ui.paragraph_height(section.text, section.style.face, card_width - 2 * margin);
        }
    }
    for (const Promise& promise : card.promises) {
        height += section_gap + promise_height(ui, promise);
    }
    return card.changes.empty() ? height
                                : height + 2 * section_gap + change_height * static_cast<double>(card.changes.size());
}

Rect place_card(const Ui& ui, const Card& card, const Rect& subject, const Rect& bounds, std::span<const Rect> offers,
                std::span<const Rect> others) {
    constexpr std::size_t most_edges = 40;
    constexpr double rounding = 0.5;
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
            return std::accumulate(boxes.begin(), boxes.end(), 0.0, [&](double sum, const Rect& box) {
                return sum + shared_area(place.inset(rounding), box);
            });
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
    for (const Promise& promise : card.promises) {
        rest.top += section_gap;
        draw_promise(ui, cut_top(rest, promise_height(ui, promise)), promise);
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

void draw_icon(Ui& ui, const Rect& box, std::string_view icon, platform::Color tint) {
    constexpr double largest_small_icon = 28;
    constexpr double large_icon = 64;
    const bool is_large = box.shorter_side() >= large_icon;
    const std::string sized = fmt::format("{}/{}", icon, is_large ? "large" : "small");
    const bool has_own = (is_large || box.shorter_side() <= largest_small_icon) && ui.sprites().find(sized);
    // Growing by a whole number keeps the pixels even.
    ui.picture_within(has_own ? sized : icon, box, is_large && !has_own ? 2 : 1, tint);
}

void draw_slot(Ui& ui, Rect box, std::string_view icon, std::string_view count, platform::Color color) {
    constexpr double least_width_for_label = 64;
    const bool is_large = box.width() >= least_width_for_label;
    const Rect strip = cut_bottom(box, is_large ? large_count_height : count_height);
    draw_icon(ui, box, icon);
    ui.text(padded(strip, -1, -1), count, {is_large ? Face::strong : Face::small, color, Align::centre});
}

} // namespace meatslicer::view
