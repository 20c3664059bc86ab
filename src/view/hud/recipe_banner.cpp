#include "view/hud/recipe_banner.hpp"

#include "meatslicer/sim/quirks/quirks.hpp"
#include "meatslicer/view/ui/recipe_card.hpp"
#include "view/hud/parts.hpp"
#include "view/hud/toasts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace meatslicer::view::hud {
namespace {

using core::Rect;
using core::Vec2;

constexpr double lifetime = 4.5;
constexpr double reading_time = 2.2;
constexpr double fade_seconds = 0.2;
/// The parts land one by one, and the result comes with the last beat of the recipe's sound.
constexpr double reveal_time = 0.45;
constexpr Vec2 banner_size{540, 104};
constexpr double result_width = 104;
constexpr std::size_t most_parts = 4;

double presence_at(double age) {
    return eased(std::min(age, lifetime - age), fade_seconds);
}

/// The more it would hide of the players and the loot, the more.
double harm_of(const HudFrame& frame, const Rect& box) {
    constexpr double player_counts_as = 10;
    const auto hidden = [&](Vec2 thing) { return shared_area(box, Rect::around(frame.on_screen(thing), {36, 56})); };
    double harm = 0;
    for (const sim::Player& player : frame.world.players) {
        harm += player.away ? 0 : player_counts_as * hidden(player.position);
    }
    for (const sim::Pickup& pickup : frame.world.room().pickups) {
        harm += sim::is_currency(pickup.kind) ? 0 : hidden(pickup.position);
    }
    return harm;
}

void draw_rays(Ui& ui, Vec2 centre, platform::Color color, double age) {
    constexpr int rays = 10;
    for (int ray = 0; ray < rays; ++ray) {
        const Vec2 edge = core::heading(age * 0.7 + core::tau * ray / rays) * 76;
        ui.painter().triangle({centre, color}, {centre + edge, color.faded(0)},
                              {centre + core::rotated(edge, core::pi / rays), color.faded(0)}, platform::Blend::add);
    }
}

/// "A + B →". Cuts its place from the row.
void draw_sum(Ui& ui, Rect& row, const Card& card, double age) {
    const std::size_t count = std::min(card.parts.size(), most_parts);
    for (std::size_t index = 0; index < count; ++index) {
        const double due = reveal_time * static_cast<double>(index) / static_cast<double>(count);
        const double landed = eased(age - due, fade_seconds);
        const auto faded = ui.painter().fade(landed);
        const std::string& part = card.parts[index];
        const Rect slot = cut_left(row, part.starts_with("weapon/") ? 48 : 32);
        ui.picture_within(part, moved(slot, {0, std::round(-22 * (1 - landed))}));
        ui.text(cut_left(row, 18), index + 1 < count ? "+" : "→", {Face::strong, card.accent, Align::centre});
    }
}

void draw_result(Ui& ui, const Rect& box, std::string_view picture, platform::Color accent, double age) {
    const double revealed = eased(age - reveal_time, 0.3);
    const auto clipped = ui.painter().clip(box);
    const auto faded = ui.painter().fade(revealed);
    draw_rays(ui, box.centre(), accent.faded(0.55), age);
    const auto stamped = ui.painter().zoom(box.centre(), core::lerp(2.4, 1, revealed));
    draw_icon(ui, box, picture);
}

} // namespace

void RecipeBanner::update(const sim::World& world, const sim::Content& content, const sim::Events& events) {
    age_ += !waiting_.empty() && world.phase == sim::Phase::playing ? sim::dt : 0;
    if (age_ >= lifetime) {
        waiting_.pop_front();
        place_.reset();
        age_ = 0;
    }
    for (const sim::Event& event : events) {
        if (event.kind == sim::EventKind::recipe_made && event.recipe && event.player != sim::nobody) {
            const sim::Player& player = world.players[event.player];
            waiting_.push_back({card_of(content, event.recipe, &player, sim::quirk_power(world, content, player)),
                                event.recipe, player.index});
        }
    }
}

std::optional<Rect> RecipeBanner::place_on_floor(const HudFrame& frame, bool card_waits) {
    if (empty() || frame.in_a_fight() || !frame.world.hostile_shots.empty() || (card_waits && age_ > reading_time)) {
        return std::nullopt;
    }
    if (place_ && !frame.covers_a_door(*place_) && !frame.covers_a_player(*place_)) {
        return place_;
    }
    place_.reset();
    for (const double top : {96.0, 140.0, 180.0, 440.0, 400.0, 360.0, 4.0 + places::top_left.bottom, 488.0}) {
        const Rect box = Rect::sized((core::canvas_size.x - banner_size.x) / 2, top, banner_size.x, banner_size.y);
        if (!frame.covers_a_door(box) && (!place_ || harm_of(frame, box) < harm_of(frame, *place_))) {
            place_ = box;
        }
    }
    return place_;
}

void RecipeBanner::draw(const HudFrame& frame, const Rect& box) const {
    Ui& ui = frame.ui;
    const auto& [card, recipe, player] = waiting_.front();
    const auto faded = ui.painter().fade(presence_at(age_));
    ui.claim(box, Worth::vital);
    ui.painter().fill(moved(box, {3, 4}), palette::night.faded(0.6));
    ui.panel(box, Surface::plate);
    ui.outline(box.inset(1), card.accent, 2);
    mark_card(frame.of(frame.world.players[player]), box);

    Rect sum = padded(box, 10, 6);
    draw_sum(ui, sum, card, age_);
    draw_result(ui, cut_left(sum, result_width, 8), picture_of(ui.sprites(), frame.content, recipe), card.accent, age_);

    const auto revealed = ui.painter().fade(eased(age_ - reveal_time, fade_seconds));
    const Face face = ui.paragraph_height(card.effects, Face::body, sum.width()) > 46 ? Face::small : Face::body;
    const double height = 42 + ui.paragraph_height(card.effects, face, sum.width());
    sum.top += std::max(0.0, std::floor((sum.height() - height) / 2));
    ui.text(cut_top(sum, 14), fmt::format("New {}", core::name_of(frame.content[recipe].kind())),
            {Face::small, palette::ash});
    ui.text(cut_top(sum, 28), card.name,
            {ui.fitting_face(card.name, sum.width(), {Face::heading, Face::label}), card.accent});
    ui.paragraph(sum, card.effects, {face}, palette::brass);
}

void RecipeBanner::draw_on_wall(const HudFrame& frame) const {
    const auto& [card, recipe, player] = waiting_.front();
    const auto faded = frame.ui.painter().fade(presence_at(age_));
    draw_note(frame, places::news,
              {picture_of(frame.ui.sprites(), frame.content, recipe),
               fmt::format("New {}: {}", core::name_of(frame.content[recipe].kind()), card.name), card.effects,
               card.accent, player});
}

} // namespace meatslicer::view::hud
