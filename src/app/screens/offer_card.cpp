#include "app/screens/offer_card.hpp"

#include "meatslicer/sim/queries.hpp"
#include "meatslicer/sim/quirks/quirks.hpp"

#include <algorithm>
#include <cmath>

namespace meatslicer::app {
namespace {

constexpr std::array strength_inks{palette::faint_ink, palette::teal_ink, palette::red_ink};

int stacks_held(const sim::Player& player, sim::PerkRef perk) {
    const auto owned = std::ranges::find(player.perks, perk, &sim::OwnedPerk::perk);
    return owned != player.perks.end() ? owned->stacks : 0;
}

/// Under a rule, cut from the foot of the area.
void draw_changes(Ui& ui, std::span<const words::Change> changes, Rect& area, double gap) {
    Rect list = cut_bottom(area, view::change_height * static_cast<double>(changes.size()), gap);
    ui.painter().fill(cut_bottom(area, 1), palette::faint_ink.faded(0.6));
    for (const words::Change& change : changes) {
        view::draw_change(ui, cut_top(list, view::change_height), change, view::Ground::paper);
    }
}

} // namespace

std::vector<OfferCard> offer_cards(const sim::World& world, const sim::Content& content, const sim::Player& player) {
    const sim::ModeRow& mode = sim::mode_of(world, content);
    const double power = sim::quirk_power(world, content, player);
    std::vector<OfferCard> cards;
    for (std::size_t index = 0; index < std::min(card_choices.size(), player.draft.offers.size()); ++index) {
        const sim::PerkOffer offer = player.draft.offers[index];
        view::Card card = view::card_of(content, offer.perk);
        card.effects = view::listed(words::describe(content, mode, offer, power));
        card.changes = words::preview(world, content, player, offer);
        cards.push_back({offer, std::move(card),
                         mode.perk_strengths.empty() ? "" : mode.perk_strengths[offer.strength].name + " cut",
                         stacks_held(player, offer.perk)});
    }
    return cards;
}

void draw_offer_paper(Ui& ui, const Rect& box, double glow, platform::Color rim) {
    ui.painter().fill(view::moved(box.inset(2), {5, 7}), palette::night.faded(0.5));
    ui.outline(box.inset(-2), rim.faded(glow), 6);
    ui.panel(box, Surface::paper, platform::white.shaded(0.86 + 0.14 * glow));
}

void draw_offer_footnote(Ui& ui, const OfferCard& offered, Rect row) {
    if (!offered.strength.empty()) {
        const platform::Color ink =
            strength_inks[std::min<std::size_t>(offered.offer.strength, strength_inks.size() - 1)];
        ui.text(cut_right(row, 90), offered.strength, {Face::label, ink, Align::right});
    }
    ui.text(row, offered.stacks_held > 0 ? fmt::format("You have {}", offered.stacks_held) : "New",
            {Face::small, palette::faint_ink});
}

void draw_offer(Ui& ui, const OfferCard& offered, Rect area) {
    const view::Card& card = offered.card;
    draw_changes(ui, card.changes, area, 3);
    const std::string large = card.icon + "/large";
    ui.picture_within(ui.sprites().find(large) ? large : card.icon, cut_left(area, 66, 8));
    constexpr double name_height = 27;
    const double needed = name_height + ui.paragraph_height(card.effects, Face::strong, area.width());
    const double flavour = ui.paragraph_height(card.flavour, Face::small, area.width());
    const bool with_flavour = needed + flavour <= area.height();
    area.top += std::max(0.0, std::floor((area.height() - needed - (with_flavour ? flavour : 0)) / 2));
    ui.text(cut_top(area, name_height), card.name,
            {ui.fitting_face(card.name, area.width(), {Face::heading, Face::label}), palette::red_ink});
    area.top = ui.paragraph(area, card.effects, {Face::strong, palette::ink});
    if (with_flavour) {
        ui.paragraph(area, card.flavour, {Face::small, palette::faint_ink});
    }
}

void draw_small_offer(Ui& ui, const OfferCard& offered, Rect area) {
    constexpr double icon_size = 38;
    constexpr double prompt_room = 24;
    constexpr double rule_gap = 2;
    const view::Card& card = offered.card;
    Rect head = cut_top(area, icon_size, 1);
    view::draw_icon(ui, cut_left(head, icon_size, 6), card.icon);
    draw_offer_footnote(ui, offered, cut_bottom(head, 16));
    head.right -= prompt_room;
    ui.text(head, card.name,
            {ui.fitting_face(card.name, head.width(), {Face::heading, Face::label}), palette::red_ink});

    // The words say all that it does, so a mod's long list of changes gives way to them.
    const auto height_in = [&](Face face) { return ui.paragraph_height(card.effects, face, area.width()); };
    const double room = std::max(0.0, area.height() - height_in(Face::small) - rule_gap - 1);
    const std::size_t shown = std::min(card.changes.size(), static_cast<std::size_t>(room / view::change_height));
    draw_changes(ui, std::span(card.changes).first(shown), area, rule_gap);
    const Face face = height_in(Face::strong) <= area.height() ? Face::strong
                      : height_in(Face::body) <= area.height() ? Face::body
                                                               : Face::small;
    area.top += std::max(0.0, std::floor((area.height() - height_in(face)) / 2));
    ui.paragraph(area, card.effects, {face, palette::ink});
}

} // namespace meatslicer::app
