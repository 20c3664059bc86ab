// Prices under what is for sale, and the card at whatever the player is about to take.
#include "meatslicer/sim/quirks/quirks.hpp"
#include "meatslicer/view/ui/player_marks.hpp"
#include "meatslicer/view/ui/recipe_card.hpp"
#include "meatslicer/view/ui/wording.hpp"
#include "view/hud/guns.hpp"
#include "view/hud/parts.hpp"
#include "view/hud/toasts.hpp"

#include <fmt/format.h>

#include <cmath>
#include <numeric>

namespace meatslicer::view::hud {
namespace {

using core::Rect;
using core::Vec2;

constexpr double reading_distance = 130;
constexpr std::size_t most_changes = 6;
/// The arena between the HUD's rows.
constexpr Rect card_bounds{48, 48, 912, 594};
constexpr Rect corner_bounds{2, 56, 958, 590};
/// Two must fit down the side that has the map.
constexpr double tallest_corner_card = 245;

bool has_card(const sim::Pickup& pickup) {
    return pickup.item || pickup.weapon || pickup.active || pickup.price > 0 || pickup.choice_group != 0;
}

/// A ghost can take only what is its own.
bool is_offered_to(const sim::Player& player, const sim::Pickup& pickup) {
    return pickup.owner == sim::nobody ? player.is_standing() : pickup.owner == player.index && !player.away;
}

Card card_for(const sim::World& world, const sim::Content& content, const sim::Player& player,
              const sim::Pickup& pickup) {
    if (const std::optional<Card> card = gun_card(content, player, pickup)) {
        return *card;
    }
    if (pickup.item) {
        const int tier = sim::tier_of(player, pickup.item);
        Card card = card_of(content, pickup.item, std::min(tier + 1, content[pickup.item].cap),
                            sim::quirk_power(world, content, player));
        card.changes = words::preview(world, content, player, pickup.item);
        if (tier >= content[pickup.item].cap) {
            card.kind = "At its top tier: pays score and XP";
        }
        return card;
    }
    if (pickup.weapon) {
        Card card = card_of(content, pickup.weapon);
        const sim::WeaponRef held = player.arms.special;
        if (sim::refills(content, player, pickup.weapon)) {
            card.kind = "Refills the one you carry";
            return card;
        }
        card.kind = held ? "Replaces " + content[held].name : card.kind;
        card.changes = words::preview(world, content, player, pickup.weapon);
        const std::string trick = words::trick_of(content[pickup.weapon]);
        card.effects = trick.empty() ? std::exchange(card.flavour, {}) : trick;
        return card;
    }
    if (pickup.active) {
        Card card = card_of(content, pickup.active);
        card.flavour = player.arms.active ? "Replaces " + content[player.arms.active].name : "";
        return card;
    }
    return card_of(content, sim::mode_of(world, content), pickup.kind, pickup.key);
}

Card card_with_recipes(const HudFrame& frame, const sim::Pickup& pickup) {
    Card card = card_for(frame.world, frame.content, frame.player, pickup);
    note_recipes(card, frame.content,
                 words::recipe_notes(frame.world, frame.content, frame.player, {pickup.item, pickup.weapon}),
                 sim::quirk_power(frame.world, frame.content, frame.player));
    return card;
}

std::string warning_for(const HudFrame& frame, const sim::Pickup& pickup) {
    if (pickup.price > frame.world.purse) {
        return fmt::format("Costs {} {}. You have {}.", pickup.price, frame.mode.terms().money, frame.world.purse);
    }
    if (pickup.blood_price > 0) {
        return fmt::format("Costs {} heart container{}.", pickup.blood_price, pickup.blood_price == 1 ? "" : "s");
    }
    return pickup.choice_group != 0 ? "Taking it spoils the other." : "";
}

Card full_card(const HudFrame& frame, const sim::Pickup& pickup) {
    Card card = card_with_recipes(frame, pickup);
    card.warning = warning_for(frame, pickup);
    card.changes.resize(std::min(card.changes.size(), most_changes));
    return card;
}

std::vector<Rect> doors_and_offers(const HudFrame& frame) {
    std::vector<Rect> boxes = frame.doors;
    for (const sim::Pickup& offer : frame.world.room().pickups) {
        if (has_card(offer) || offer.kind == sim::PickupKind::stairs) {
            // Down to the foot of its price.
            boxes.push_back(Rect::around(frame.on_screen(offer.position) + Vec2{0, 14}, {34, 42}));
        }
    }
    return boxes;
}

/// Free of other cards first, then near its offer and clear of the rest. Where players stand has no say, so that the
/// card keeps still while they walk.
Rect best_corner(const HudFrame& frame, double height, Vec2 offer, std::span<const Rect> cards) {
    constexpr double area_worth_a_step = 10;
    std::vector<Rect> others = doors_and_offers(frame);
    others.push_back(frame.mode.place_of_speech(frame).value_or(Rect{}));
    const auto harm = [&](const Rect& place) {
        const auto hidden = [&](std::span<const Rect> boxes) {
            return std::accumulate(boxes.begin(), boxes.end(), 0.0,
                                   [&](double sum, const Rect& box) { return sum + shared_area(place, box); });
        };
        return std::pair{hidden(cards), core::distance(place.centre(), offer) + hidden(others) / area_worth_a_step};
    };
    const double right = corner_bounds.right - card_width;
    const double low = corner_bounds.bottom - height;
    const double below_map = std::max(corner_bounds.top, place_of_map(frame.world).bottom + 10);
    const std::array corners{Rect::sized(corner_bounds.left, corner_bounds.top, card_width, height),
                             Rect::sized(right, below_map, card_width, height),
                             Rect::sized(corner_bounds.left, low, card_width, height),
                             Rect::sized(right, low, card_width, height)};
    return std::ranges::min(corners, {}, harm);
}

} // namespace

void draw_prices(const HudFrame& frame) {
    Ui& ui = frame.ui;
    for (const sim::Pickup& pickup : frame.world.room().pickups) {
        if (pickup.price == 0 && pickup.blood_price == 0) {
            continue;
        }
        const std::string price = fmt::to_string(pickup.price > 0 ? pickup.price : pickup.blood_price);
        const Vec2 centre = frame.on_screen(pickup.position) + Vec2{0, 42};
        if (!whole_canvas.contains(centre)) {
            continue;
        }
        const Rect tag = Rect::around(centre, {17 + ui.fonts().width(price, Face::label) / 2, 13});
        ui.panel(tag, Surface::tag);
        Rect rest = padded(tag, 7);
        ui.picture_within(pickup.price > 0 ? frame.mode.terms().money_sprite : "ui/heart", cut_left(rest, 16, 2));
        const bool is_affordable = std::ranges::any_of(frame.world.players, [&](const sim::Player& player) {
            return is_offered_to(player, pickup) && sim::can_take(frame.world, frame.content, player, pickup);
        });
        ui.text(rest, price, {Face::label, is_affordable ? palette::ink : palette::red_ink});
    }
}

const sim::Pickup* nearest_offer(const sim::World& world, const sim::Player& player) {
    // In a fight an offer takes the place of the toasts, so it waits until the player is right at the pickup.
    double least = world.enemies.empty() ? reading_distance : reading_distance / 2;
    const sim::Pickup* nearest = nullptr;
    for (const sim::Pickup& pickup : world.room().pickups) {
        const double away = core::distance(pickup.position, player.position);

        if (has_card(pickup) && is_offered_to(player, pickup) && away < least) {
            least = away;
            nearest = &pickup;
        }
    }
    // What the player has just put down needs no card.
    return nearest != nullptr && nearest->underfoot && nearest->wait > 0 ? nullptr : nearest;
}

void draw_offer_card(const HudFrame& frame, const sim::Pickup& pickup) {
    Card card = full_card(frame, pickup);

    // The card keeps clear of the pickup, its price and the player.
    const Vec2 at = frame.on_screen(pickup.position);
    const Vec2 player = frame.on_screen(frame.player.position);
    const double reach = std::max(40.0, std::abs(player.x - at.x) + 30);
    const double top = at.y - (card.promises.empty() ? 46 : 72); // A seal may hang over it.
    const Rect subject{at.x - reach, std::min(top, player.y - 50), at.x + reach, std::max(at.y + 58, player.y + 26)};
    const std::vector<Rect> offers = doors_and_offers(frame);
    const std::array others{place_of_map(frame.world), frame.mode.place_of_speech(frame).value_or(Rect{})};
    Rect box = place_card(frame.ui, card, subject, card_bounds, offers, others);
    // A small room with four doors may have no place for a tall card.
    while (frame.covers_a_door(box.inset(1)) && !card.changes.empty()) {
        card.changes.pop_back();
        box = place_card(frame.ui, card, subject, card_bounds, offers, others);
    }
    draw_card(frame.ui, card, box);
}

void draw_offer_card_in_corner(const HudFrame& frame, const sim::Pickup& pickup, std::vector<Rect>& cards) {
    Card card = full_card(frame, pickup);
    while (card_height(frame.ui, card) > tallest_corner_card && !card.changes.empty()) {
        card.flavour.clear();
        card.changes.pop_back();
    }
    const Vec2 at = frame.on_screen(pickup.position);
    const Rect box = best_corner(frame, card_height(frame.ui, card), at, cards);
    cards.push_back(box);

    const platform::Color colour = colour_of_player(frame.player.index);
    const Vec2 edge = box.clamp(at);
    if (constexpr double clearance = 30; !core::within(edge, at, clearance)) {
        frame.ui.painter().line({edge, colour}, {at + core::normalized(edge - at) * clearance, colour.faded(0.4)}, 2);
    }
    const auto thinned = frame.ui.painter().fade(frame.covers_a_player(box) ? 0.6 : 1);
    draw_card(frame.ui, card, box);
    mark_card(frame, box);
}

void mark_card(const HudFrame& frame, const Rect& box) {
    if (frame.world.is_shared()) {
        frame.ui.outline(box, colour_of_player(frame.player.index), 2);
        draw_player_mark(frame.ui, frame.player.index, {box.left + 11, box.top + 1}, 20);
    }
}

void draw_offer_note(const HudFrame& frame, const sim::Pickup& pickup) {
    const Card card = card_with_recipes(frame, pickup);
    const std::string warning = warning_for(frame, pickup);
    const std::string first = !warning.empty() ? warning : pickup.weapon ? card.kind + "." : "";
    const std::string promise = card.promises.empty() ? "" : card.promises.front().title + ". ";
    draw_note(frame, places::news,
              {card.icon, card.name, first + (first.empty() ? "" : " ") + promise + card.effects, card.accent,
               frame.player.index});
}

} // namespace meatslicer::view::hud
